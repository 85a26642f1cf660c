## Commands. A name is at most 32 characters without spaces; a description at most 100.

command-fadao = 來一局《鬼戲·法駕道引》：道士驅鬼的牌庫構築遊戲

command-start-name = 開局
command-start = 在這裡開一個房間，私訊中則與 AI 對戰；房主再用一次就開始遊戲
option-start-ai = 要加入幾位 AI 玩家
option-start-level = AI 的難度
option-start-pace = 即時進行，或是分幾天慢慢玩
option-start-language = 牌桌的語言（預設用伺服器的設定，沒有則與你相同）
option-start-cards = 本局使用的卡牌集

command-join-name = 加入
command-join = 加入房間，或在進行中的牌局入座

command-leave-name = 離開
command-leave = 離開房間，或把座位交給 AI 代打

command-board-name = 牌桌
command-board = 把牌桌重新貼到頻道最下方

command-hand-name = 手牌
command-hand = 查看你的手牌和可選行動（只有你看得到）

command-buy-name = 換取
command-buy = 從公共牌區換取一張牌
option-buy-card = 牌名或位置
option-buy-pay = 用哪些牌支付，例如 7+3（預設選最划算的）

command-exorcise-name = 驅散
command-exorcise = 驅散小鬼或鬼王
option-exorcise-card = 牌名或鬼王區編號（預設為目前的目標）
option-exorcise-pay = 用哪些牌支付，例如 8+6（預設選最划算的）

command-hero-name = 英雄
command-hero = 請出一位英雄，使用其效果
option-hero-card = 英雄的名字或位置
option-hero-pay = 用哪些牌支付，例如 7+3（預設選最划算的）

command-choose-name = 選牌
command-choose = 完成目前的選牌
option-choose-cards = 牌名或編號，例如 1+2+5；不選請填 0

command-end-turn-name = 結束回合
command-end-turn = 結束你的回合
option-end-turn-confirm = 就算還有付得起的行動也要結束

command-undo-name = 復原
command-undo = 收回你的上一步行動

command-hint-name = 提示
command-hint = 問問 AI 會怎麼打

command-view-name = 查看
command-view = 查看鬼王區、牌局紀錄、某位玩家的牌或自己的牌組
option-view-what = 要查看什麼

command-stop-name = 中止
command-stop = 中止本局，或提議大家同意中止

command-seat-name = 座位
command-seat = 暫停、請假、處理掛網的玩家、接手座位或認輸

command-seat-skip-name = 跳過
command-seat-skip = 跳過已被提醒的玩家的回合

command-seat-replace-name = 代打
command-seat-replace = 請 AI 替一位玩家代打；在房間裡則是移除
option-seat-replace-player = 誰的座位（預設為正輪到的玩家）

command-seat-take-name = 接手
command-seat-take = 拿回自己的座位，或申請接手 AI 的座位
option-seat-take-seat = 哪個座位

command-rules-name = 規則
command-rules = 閱讀遊戲規則
option-rules-topic = 要看哪一章

command-card-name = 查牌
command-card = 查詢一張卡牌
option-card-card = 中文名稱、漢語拼音或英文名稱

command-games-name = 我的牌局
command-games = 列出你參加的牌局，看看輪到誰了

command-settings-name = 設定
command-settings = 設定語言、私訊和新手訣竅

## Option names

option-name-ai = ai人數
option-name-level = 難度
option-name-pace = 節奏
option-name-language = 語言
option-name-cards = 卡牌
option-name-card = 牌名
option-name-pay = 支付
option-name-confirm = 確認
option-name-what = 內容
option-name-player = 玩家
option-name-seat = 座位
option-name-topic = 章節

## Choices, in commands and menus

choice-easy = 簡單
choice-normal = 普通
choice-tough = 進階
choice-hard = 困難
choice-master = 宗師
choice-live = 即時局
choice-slow = 慢速局
choice-auto = 與我的 Discord 相同
choice-overview = 遊戲簡介
choice-turn = 回合流程
choice-buying = 換取
choice-exorcism = 驅散
choice-heroes = 英雄
choice-effects = 卡牌效果
choice-ending = 結束與計分
choice-table = 在 Discord 上玩
option-start-mode = 守壇：所有人同一陣營，合力對抗鬼王
option-start-difficulty = 守壇的難度，1 最輕鬆，5 最凶險
option-name-mode = 模式
option-name-difficulty = 守壇難度
choice-printed = 各自為戰
choice-siege = 守壇
