## 回合計時

clock-runs-out = ⏱️ 你的回合{ $when }時間到。
board-timed-turn = { $mention }，輪到你了，{ $when }時間到。
clock-warning = ⏰ 你的回合{ $when }時間到，{ $again ->
    [1] 屆時將由 AI 代打。
   *[0] 屆時將被跳過。
}
refuse-clock-decides = 本局有回合計時，逾時的回合會自動跳過。
rest-return = ⏳ AI 的下一步可能讓 { $name } 輸掉本局，所以先等一等。AI 將在{ $when }繼續。
call-to-seat = { $mention }，你的座位正由 AI 代打。點**取消代打**就可以繼續玩。

## 暫停

command-seat-pause-name = 暫停
command-seat-pause = 請大家同意暫停本局
button-pause = 請求暫停
button-agree-to-pause = 同意暫停
button-resume = 恢復牌局
pause-asked = ⏸️ { $name } 請求暫停，最多 { $pace ->
    [slow] 7 天
   *[live] 15 分鐘
}。尚未同意：{ $others }。
rest-paused = ⏸️ 已暫停，{ $when }自動恢復。任何玩家都可以點**恢復牌局**。
rest-break = ⏸️ 約定的暫停對 { $name } 仍然有效，等對方回來才繼續計時，最晚{ $when }。
call-from-pause = { $mention }，牌局已恢復，輪到你了。準備好後直接行動，或點**我回來了**。
refuse-paused = 牌局已暫停，任何玩家都可以恢復。
refuse-still-paused = 輪到的玩家同意過暫停，在對方回來之前，約定的暫停時間仍然有效。
refuse-pause-alone = 沒有人在等你，本局不必暫停。
refuse-pauses-used = 本局的 { $most } 次暫停已經用完。

## 請假

command-seat-away-name = 請假
command-seat-away = 讓你的慢速局等你幾天
option-seat-away-days = 請幾天假；0 表示你回來了
option-name-days = 天數
button-away = 請假…
button-days = 請假 { $days } 天
button-i-am-back = 我回來了
time-off-title = 請假
time-off-about = 你的慢速局會等你，不提醒也不跳過，每局合計最多 { $most } 天。在某局行動，該局即銷假。聯賽的截止時間不會順延。
time-off-until = { $where } · 🌙 請假到 { $when }
time-off-left = { $where } · 還可請 { $days } 天
rest-away = 🌙 { $name } 請假中，其回合最晚{ $when }繼續。
refuse-player-away = 輪到的玩家請假中，大家要等一等。
refuse-no-slow-game = 你沒有進行中的慢速局。即時局可以用 `/fadao seat pause` 請求暫停。
