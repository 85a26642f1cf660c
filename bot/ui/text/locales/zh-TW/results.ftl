## The end

ending-kings = 四大鬼王已全數驅散。
ending-deck = 公共牌庫翻完了。
ending-stall = 太久沒有人換取或驅散了。
result-winner = 🏆 { $name } 獲勝！
result-forfeit-winner = 🏆 對手棄權，{ $name } 獲勝
result-nobody = 無人獲勝
result-all-forfeited = 所有玩家都已棄權
result-margin = 共 { $points } 分，領先第二名 { $lead } 分。
result-deadline = { $by_ai ->
    [1] ⏰ 本輪已到截止時間，這一局由 AI 打完。
   *[0] ⏰ 本輪已到截止時間，這一局依當時的局面結束。
}
result-round-closed = { $by_ai ->
    [1] ⏰ { $by } 提前結束了本輪，這一局由 AI 打完。
   *[0] ⏰ { $by } 提前結束了本輪，這一局依當時的局面結束。
}
result-own-place = 你在 { $seats } 位玩家中排第 { $place }。
result-own-win = 🎉 你贏了！
result-own-forfeit = 你在本局算作棄權。
result-in-channel = 牌局已結束，結果發在本頻道裡。
result-king-taken = { $king }：由 { $name } 驅散
result-king-free = { $king }：尚未驅散
best-turn-points = { $name }：⭐+{ $points }
result-solo = { $name } 花了 { $turns } 個回合，驅散四大鬼王中的 { $kings } 位。稱號：{ $rank }。
result-tie-break = 最高分平手，由行動順序較後面的 { $name } 勝出。
result-scores = 最終得分
result-footer = 共進行了 { $rounds } 輪
rank-0 = 天師
rank-1 = 真人
rank-2 = 法師
rank-3 = 道士
rank-4 = 弟子
rank-5 = 道童
button-rematch = 再來一局
button-details = 詳情與走勢
closed-lobby = 房間已關閉。
closed-stopped = 本局已中止。
closed-abandoned = 太久沒人行動，本局已關閉。

## The daily deal

daily-next = 📅 新的挑戰{ $when }開始。
daily-share-from-dm = 複製這段文字就能分享到別處。想發到伺服器並列入那裡的排名，請在那裡使用 `/fadao daily`。
