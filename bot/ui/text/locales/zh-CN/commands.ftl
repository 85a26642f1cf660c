## Commands. A name is at most 32 characters without spaces; a description at most 100.

command-fadao = 来一局《鬼戏·法驾道引》：道士驱鬼的牌组构筑游戏

command-start-name = 开局
command-start = 在这里开一个房间，私信中则与 AI 对局；房主再用一次即开始游戏
option-start-ai = 加入几个 AI 玩家
option-start-level = AI 的难度
option-start-pace = 实时对局，还是分几天慢慢玩
option-start-language = 牌桌的语言（默认用服务器的设置，没有则跟随你）
option-start-cards = 本局使用的卡牌集

command-join-name = 加入
command-join = 加入房间，或在进行中的对局里入座

command-leave-name = 离开
command-leave = 离开房间，或把座位交给 AI 托管

command-board-name = 牌桌
command-board = 把牌桌重新发到频道底部

command-hand-name = 手牌
command-hand = 查看你的手牌和可选行动（仅自己可见）

command-buy-name = 换取
command-buy = 从公共牌区换取一张牌
option-buy-card = 牌名或位置
option-buy-pay = 用哪些牌支付，如 7+3（默认选最划算的）

command-exorcise-name = 驱散
command-exorcise = 驱散小鬼或鬼王
option-exorcise-card = 牌名或鬼王区编号（默认为当前目标）
option-exorcise-pay = 用哪些牌支付，如 8+6（默认选最划算的）

command-hero-name = 英雄
command-hero = 请出一位英雄，使用其效果
option-hero-card = 英雄的名字或位置
option-hero-pay = 用哪些牌支付，如 7+3（默认选最划算的）

command-choose-name = 选牌
command-choose = 完成当前的选牌
option-choose-cards = 牌名或编号，如 1+2+5；不选则填 0

command-end-turn-name = 结束回合
command-end-turn = 结束你的回合
option-end-turn-confirm = 即使还有付得起的行动也结束

command-undo-name = 撤销
command-undo = 撤销你的上一步行动

command-hint-name = 提示
command-hint = 问问 AI 会怎么打

command-view-name = 查看
command-view = 查看鬼王区、对局记录、某位玩家的牌或自己的牌组
option-view-what = 要查看什么

command-stop-name = 中止
command-stop = 中止本局，或提议大家同意中止

command-seat-name = 座位
command-seat = 暂停、请假、处理挂机的玩家、接手座位或认输

command-seat-skip-name = 跳过
command-seat-skip = 跳过已被提醒的玩家的回合

command-seat-replace-name = 托管
command-seat-replace = 把一位玩家的座位交给 AI 托管；在房间里则是移除
option-seat-replace-player = 谁的座位（默认为当前玩家）

command-seat-take-name = 接手
command-seat-take = 取消自己的托管，或申请接手 AI 的座位
option-seat-take-seat = 哪个座位

command-rules-name = 规则
command-rules = 阅读游戏规则
option-rules-topic = 要看哪一章

command-card-name = 查牌
command-card = 查询一张卡牌
option-card-card = 中文名、拼音或英文名

command-games-name = 我的对局
command-games = 列出你参加的对局，看看轮到谁了

command-settings-name = 设置
command-settings = 设置语言、私信和新手贴士

## Option names

option-name-ai = ai人数
option-name-level = 难度
option-name-pace = 节奏
option-name-language = 语言
option-name-cards = 卡牌
option-name-card = 牌名
option-name-pay = 支付
option-name-confirm = 确认
option-name-what = 内容
option-name-player = 玩家
option-name-seat = 座位
option-name-topic = 章节

## Choices, in commands and menus

choice-easy = 简单
choice-normal = 普通
choice-tough = 进阶
choice-hard = 困难
choice-master = 宗师
choice-live = 实时局
choice-slow = 慢速局
choice-auto = 跟随我的 Discord
choice-overview = 游戏简介
choice-turn = 回合流程
choice-buying = 换取
choice-exorcism = 驱散
choice-heroes = 英雄
choice-effects = 卡牌效果
choice-ending = 结束与计分
choice-table = 在 Discord 上玩
option-start-mode = 守坛：所有人同一阵营，合力对抗鬼王
option-start-difficulty = 守坛的难度，1 最轻松，5 最凶险
option-name-mode = 模式
option-name-difficulty = 守坛难度
choice-printed = 各自为战
choice-siege = 守坛
