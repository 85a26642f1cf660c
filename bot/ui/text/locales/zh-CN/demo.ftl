## The demo's people

demo-taoist = 道士
demo-apprentice = 徒弟
demo-hermit = 隐士
demo-monk = 和尚
demo-pilgrim = 香客

## The demo's page. Its words are plain text.

demo-about = 真正的机器人，运行在本机模拟的 Discord 服务器上。
demo-welcome-channel = 点下面的按钮，或输入 / 查看指令。
demo-welcome-dm = 对局中，机器人会把你的手牌发到这里。
demo-dm = 私信
demo-menu = 身份、时间和语言
demo-play-as = 当前身份
demo-play-as-help = 换一个人，就能再坐一个座位。
demo-clock = 快进时间
demo-skip-minutes = +2 分钟
demo-skip-hour = +1 小时
demo-skip-day = +1 天
demo-language = 语言
demo-language-help = 已经开着的牌桌仍用原来的语言。
demo-placeholder = 发消息，或输入 / 使用指令
demo-commands = 指令
demo-send = 发送
demo-newest = 最新消息
demo-only-you = 只有你能看到
demo-dismiss = 删除
demo-thinking = 正在思考……
demo-used = 使用了
demo-app = 应用
demo-select = 选择
demo-close = 关闭
demo-ended = 试玩已结束，重新运行即可再玩。
demo-changed = 这条消息刚刚变了，请再试一次。
demo-no-command = 没有 { $typed } 这个指令。输入 / 可查看全部指令。
demo-option-missing = 这个指令需要填写“{ $option }”。
demo-option-invalid = “{ $option }”只能是：{ $allowed }
demo-true = 是
demo-false = 否
