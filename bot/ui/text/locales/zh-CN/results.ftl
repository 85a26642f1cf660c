## The end

ending-kings = 四大鬼王已全部驱散。
ending-deck = 公共牌库翻完了。
ending-stall = 太久没有人换取或驱散了。
result-winner = 🏆 { $name } 获胜！
result-forfeit-winner = 🏆 对手弃权，{ $name } 获胜
result-nobody = 无人获胜
result-all-forfeited = 所有玩家都已弃权
result-margin = 共 { $points } 分，领先第二名 { $lead } 分。
result-deadline = { $by_ai ->
    [1] ⏰ 本轮已到截止时间，这一局由 AI 打完。
   *[0] ⏰ 本轮已到截止时间，这一局按当时的局面结束。
}
result-round-closed = { $by_ai ->
    [1] ⏰ { $by } 提前结束了本轮，这一局由 AI 打完。
   *[0] ⏰ { $by } 提前结束了本轮，这一局按当时的局面结束。
}
result-own-place = 你在 { $seats } 位玩家中排第 { $place }。
result-own-win = 🎉 你赢了！
result-own-forfeit = 你在本局记为弃权。
result-in-channel = 对局已结束，结果发在本频道里。
result-king-taken = { $king }：由 { $name } 驱散
result-king-free = { $king }：尚未驱散
best-turn-points = { $name }：⭐+{ $points }
result-solo = { $name } 用 { $turns } 个回合驱散了四大鬼王中的 { $kings } 位。称号：{ $rank }。
result-tie-break = 最高分相同，行动顺序靠后的 { $name } 胜出。
result-scores = 最终得分
result-footer = 共进行了 { $rounds } 轮
rank-0 = 天师
rank-1 = 真人
rank-2 = 法师
rank-3 = 道士
rank-4 = 弟子
rank-5 = 道童
button-rematch = 再来一局
button-details = 详情与走势
closed-lobby = 房间已关闭。
closed-stopped = 本局已中止。
closed-abandoned = 太久没人行动，本局已关闭。

## The daily deal

daily-next = 📅 新的挑战{ $when }开始。
daily-share-from-dm = 复制这段文字就能分享到别处。想发到服务器并列入那里的排名，请在那里使用 `/fadao daily`。
