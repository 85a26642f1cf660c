## The end

ending-kings = 四大鬼王已全數驅散。
ending-deck = 公共牌庫翻完了。
ending-stall = 太久沒有人換取或驅散了。
result-title = 法事圓滿
result-winner = 🏆 **{ $name }** 獲勝！
result-solo = **{ $name }** 花了 { $turns } 個回合，驅散四大鬼王中的 { $kings } 位。稱號：**{ $rank }**。
result-tie-break = 最高分平手，由行動順序較後面的 { $name } 勝出。
result-scores = 最終得分
result-items = 小鬼 { $ghosts } + 鬼王 { $kings } + 卡牌 { $cards }
result-with-bonus = { $items } + 後手補償 { $bonus }
result-footer = 共進行了 { $rounds } 輪
rank-0 = 天師
rank-1 = 真人
rank-2 = 法師
rank-3 = 道士
rank-4 = 弟子
rank-5 = 道童
button-rematch = 再來一局
button-details = 詳情
closed-lobby = 房間已關閉。
closed-stopped = 本局已中止。
closed-abandoned = 太久沒人行動，本局已關閉。
