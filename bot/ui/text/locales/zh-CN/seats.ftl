## Resigning

command-seat-resign-name = 认输
command-seat-resign = 认输，记为末位
button-resign = 认输
resign-confirm = 要在这一局（{ $where }）认输吗？认输后不能再回来。
resign-last-place = { $rated ->
    [1] 你将记为**末位**，并计入等级分。
   *[0] 你将记为**末位**。
}
resign-unrated = 你的等级分不受影响。
resign-sure-winner = { $rated ->
    [0] 对手都已弃权，你的胜利不变。
   *[1] 对手都已弃权，你在等级分上的胜利不变。
}
resign-ends-game = 对局立即结束。
resign-ai-plays-on = 你的座位由 AI 继续。
refuse-resigned = 你已经认输了。

## Being away

away-resigned = 🏳️ 你已认输，座位由 AI 继续。
away-before-first-move = 你还没有行动过，不回来就不计你的等级分。若托管超过 { $most } 个回合后再回来，则记为末位。
away-turns-left = { $rated ->
    [0] 不回来就记为末位。托管不超过 { $most } 个回合才有机会获胜，目前已托管 { $played } 个。
   *[1] 本局计等级分，不回来就记为末位。托管不超过 { $most } 个回合才有机会获胜，目前已托管 { $played } 个。
}
away-forfeited = 你离开太久，等级分上记为末位，但仍可以回来继续玩。

## Forfeits

forfeit-resigned = 🏳️ { $name } 认输了。
forfeit-stood-in = 🏳️ { $name } 托管超过 { $most } 个回合，视为弃权。
forfeit-left = 🏳️ { $name } 中途离开了。
forfeit-absent = 🏳️ { $name } 超时未行动。
forfeit-seat-given-up = 🏳️ { $number } 号座位原来的玩家中途离开了。
forfeit-sure-winner = { $rated ->
    [0] { $name } 获胜，可以继续玩，也可以结束对局。
   *[1] { $name } 在等级分上获胜，可以继续玩，也可以结束对局。
}
ending-forfeit = 有人弃权，对局提前结束。
result-rating-winner = 🏆 等级分上由 **{ $name }** 获胜。
verdict-not-played = 不计等级分：行动过的真人玩家不足两位。
progress-level = 最高分打成了平手。
progress-pulled-ahead = { $name } 在第 { $round } 轮打破平局，并领先到最后。
stats-departed = 等级分 **{ $rating }**。已离开本服务器，暂不排名。

## Stopping

stop-needs-consent = 这一局（{ $where }）计等级分且已过第二轮，所有人同意才能中止。你可以征求大家同意，或者认输。
stop-ask-others = 所有人同意，你才能中止这一局（{ $where }）。你可以征求大家同意，或者认输。
stop-with-forfeit = { $rated ->
    [0] 现在结束这一局（{ $where }）吗？其他人都已弃权，由 **{ $name }** 获胜。
   *[1] 现在结束这一局（{ $where }）吗？其他人都已弃权，等级分上由 **{ $name }** 获胜。
}
stop-asked = 🛑 { $name } 提议中止对局，还需要同意的：{ $others }。
button-ask-to-stop = 提议中止
button-end-game = 结束对局
button-agree-to-stop = 同意中止
button-play-on = 继续玩
closed-by = { $begun ->
    [1] { $by } 中止了本局。
   *[0] { $by } 关闭了房间。
}
closed-by-consent = 所有玩家一致同意，本局已中止。
closed-deserted = 玩家都已离开，本局已关闭。
refuse-no-say = 只有本局的玩家可以表决。
refuse-deserted-rated = 这一局计等级分，正在等玩家回来。你可以取消托管，或用 `/fadao seat resign` 认输，否则它会自动结束。
refuse-claimant-busy = 对方已参加 { $most } 局，达到上限了。
refuse-several-seats = “{ $name }”对应不止一个座位，你指的是哪个？

## The lobby's host and guests

lobby-remove = 移除：{ $name }
lobby-host-called = ⏰ { $name }，有玩家想开始了。请在 { $pace ->
    [slow] 1 天
   *[live] 90 秒
}内点 **开始** 或 **再等等**，否则房主会转给对方。
lobby-host-sought = ⏰ { $name }，有人在等这个频道。请在 { $pace ->
    [slow] 1 天
   *[live] 90 秒
}内点 **开始** 或 **再等等**，否则房间会关闭。
lobby-call-sent = 已呼叫房主，对方有 { $pace ->
    [slow] 1 天
   *[live] 90 秒
}的时间回应。
lobby-new-host = { $name } 现在是房主，可以点 **开始** 了。
lobby-new-terms = 📝 房主改动了上面的设置。不合适的话，可以点 **离开**。
lobby-terms-shown = 新的设置已通知其他玩家。大家准备好后，请点 **开始**。
button-not-yet = 再等等
refuse-barred = 你已被移出这个房间，不能再加入。
refuse-remove-host-only = 只有房主或管理员（有“管理消息”权限）可以移除座位。
refuse-remove-self = 这是你自己的座位，想退出请点 **离开**。
refuse-remove-whom = 在房间里，请指定要移除的玩家。
refuse-lobby-not-yours = 只有房主或管理员（有“管理消息”权限）可以关闭房间。房主不在的话，点 **开始** 可以呼叫对方。

## A server's language

settings-server-language = 本服务器的牌桌语言：{ $language }
settings-hosts-language = 自动

## Rulings

verdict-organiser = 不计等级分：主办人的决定影响了本局。
verdict-paused = 不计等级分：大家同意的暂停占用了本轮的时间。
refuse-own-league = 你是这个联赛的参赛者，在它的对局里只有普通玩家的权限。请找没有参赛的管理员或主办人处理。
ruling-by = { $authority ->
    [moderator] 管理员 { $name }
    [organiser] 主办人 { $name }
   *[player] { $name }
}
ruling-by-unknown = { $authority ->
    [moderator] 一位管理员
    [organiser] 一位主办人
   *[player] 另一位玩家
}
ruling-skipped = ⏭️ { $by } 跳过了 { $name } 的回合。
ruling-clock-skipped = ⏱️ { $name } 超时，回合被跳过。
ruling-replaced = 🤖 { $by } 把 { $name } 的座位交给了 AI 托管。
ruling-clock-replaced = 🤖 { $name } 连续两次超时，座位已交给 AI 托管。
forfeit-removed = 🏳️ { $by } 把 { $name } 移出了联赛。
forfeit-no-show = 🏳️ { $name } 没有到场。
forfeit-withdrew = 🏳️ { $name } 退出了联赛。
forfeit-slowest = 🏳️ { $name } 用时最多，记为末位。
forfeit-not-back = 🏳️ { $name } 被托管后没有回来。
refuse-barred-guest = 名单上的第 { $number } 位玩家已被禁止参加本服务器的对局。请先在**房间设置**里移除对方，再开始。
