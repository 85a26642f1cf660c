## 回合计时

clock-runs-out = ⏱️ 你的回合{ $when }到时。
board-timed-turn = { $mention }，轮到你了，{ $when }到时。
clock-warning = ⏰ 你的回合{ $when }到时，{ $again ->
    [1] 届时座位将交给 AI 托管。
   *[0] 届时将被跳过。
}
refuse-clock-decides = 本局有回合计时，超时的回合会自动跳过。
rest-return = ⏳ AI 的下一步可能让 { $name } 输掉本局，所以先等一等。AI 将在{ $when }继续。
call-to-seat = { $mention }，你的座位正由 AI 托管。点**取消托管**就可以继续玩。

## 暂停

command-seat-pause-name = 暂停
command-seat-pause = 请大家同意暂停本局
button-pause = 请求暂停
button-agree-to-pause = 同意暂停
button-resume = 恢复对局
pause-asked = ⏸️ { $name } 请求暂停，最多 { $pace ->
    [slow] 7 天
   *[live] 15 分钟
}。尚未同意：{ $others }。
rest-paused = ⏸️ 已暂停，{ $when }自动恢复。任何玩家都可以点**恢复对局**。
rest-break = ⏸️ 约定的暂停对 { $name } 仍然有效，等其回来才继续计时，最晚{ $when }。
call-from-pause = { $mention }，对局已恢复，轮到你了。准备好后直接行动，或点**我回来了**。
refuse-paused = 对局已暂停，任何玩家都可以恢复。
refuse-still-paused = 当前玩家同意过暂停，在其回来之前，约定的暂停时间仍然有效。
refuse-pause-alone = 没有人在等你，本局不必暂停。
refuse-pauses-used = 本局的 { $most } 次暂停已经用完。

## 请假

command-seat-away-name = 请假
command-seat-away = 让你的慢速局等你几天
option-seat-away-days = 请几天假；0 表示你回来了
option-name-days = 天数
button-away = 请假…
button-days = 请假 { $days } 天
button-i-am-back = 我回来了
time-off-title = 请假
time-off-about = 你的慢速局会等你，不提醒也不跳过，每局合计最多 { $most } 天。在某局行动，该局即销假。联赛的截止时间不会顺延。
time-off-until = { $where } · 🌙 请假到 { $when }
time-off-left = { $where } · 还可请 { $days } 天
rest-away = 🌙 { $name } 请假中，其回合最晚{ $when }继续。
refuse-player-away = 当前玩家请假中，大家要等一等。
refuse-no-slow-game = 你没有进行中的慢速局。实时局可以用 `/fadao seat pause` 请求暂停。
