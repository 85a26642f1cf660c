## The demo's people

demo-taoist = 道士
demo-apprentice = 徒弟
demo-hermit = 隱士
demo-monk = 和尚
demo-pilgrim = 香客

## The demo's page. Its words are plain text.

demo-about = 真正的機器人，在本機模擬的 Discord 伺服器上執行。
demo-welcome-channel = 點下面的按鈕，或輸入 / 查看指令。
demo-welcome-dm = 對局中，機器人會把你的手牌傳到這裡。
demo-dm = 私訊
demo-menu = 身分、時間和語言
demo-play-as = 目前身分
demo-play-as-help = 換一個人，就能再坐一個座位。
demo-clock = 快轉時間
demo-skip-minutes = +2 分鐘
demo-skip-hour = +1 小時
demo-skip-day = +1 天
demo-language = 語言
demo-language-help = 已經開著的牌桌仍用原來的語言。
demo-placeholder = 傳訊息，或輸入 / 使用指令
demo-commands = 指令
demo-send = 傳送
demo-newest = 最新訊息
demo-only-you = 只有你看得到
demo-dismiss = 刪除
demo-thinking = 正在思考……
demo-used = 使用了
demo-app = 應用
demo-select = 選擇
demo-close = 關閉
demo-ended = 試玩已結束，重新執行即可再玩。
demo-changed = 這則訊息剛剛變了，請再試一次。
demo-no-command = 沒有 { $typed } 這個指令。輸入 / 可查看全部指令。
demo-option-missing = 這個指令需要填寫「{ $option }」。
demo-option-invalid = 「{ $option }」只能是：{ $allowed }
demo-true = 是
demo-false = 否
