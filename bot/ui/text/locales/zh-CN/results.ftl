## The end

ending-kings = 四大鬼王已全部驱散。
ending-deck = 公共牌库翻完了。
ending-stall = 太久没有人换取或驱散了。
result-title = 法事已毕
result-winner = 🏆 **{ $name }** 获胜！
result-solo = **{ $name }** 用 { $turns } 个回合驱散了四大鬼王中的 { $kings } 位。称号：**{ $rank }**。
result-tie-break = 最高分相同，行动顺序靠后的 { $name } 胜出。
result-scores = 最终得分
result-items = 小鬼 { $ghosts } + 鬼王 { $kings } + 卡牌 { $cards }
result-with-bonus = { $items } + 后手补偿 { $bonus }
result-footer = 共进行了 { $rounds } 轮
rank-0 = 天师
rank-1 = 真人
rank-2 = 法师
rank-3 = 道士
rank-4 = 弟子
rank-5 = 道童
button-rematch = 再来一局
button-details = 详情
closed-lobby = 房间已关闭。
closed-stopped = 本局已中止。
closed-abandoned = 太久没人行动，本局已关闭。
