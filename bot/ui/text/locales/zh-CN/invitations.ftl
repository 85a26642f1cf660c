## 房间设置

button-arrange = 房间设置
button-turn-clock = { $on ->
    [1] 回合计时：开
   *[0] 回合计时：关
}
button-invited-only = { $on ->
    [1] 仅限受邀：开
   *[0] 仅限受邀：关
}
lobby-turn-clock = ⏱️ { $pace ->
    [slow] 慢速局：每回合 2 天
   *[live] 实时局：每回合 3 分钟
}。超时跳过，连续两次交给 AI 托管。
lobby-invited-only = 🔒 仅限受邀的人
lobby-removed = { $mention }，你已被移出这个房间。
option-name-clock = 计时
option-start-clock = 回合计时：超时自动跳过
option-name-invited-only = 仅限受邀
option-start-invited-only = 只让受邀的人加入

## 邀请

option-name-with = 邀请
option-start-with = 邀请一个人，并为其留座
option-name-with-2 = 邀请2
option-start-with-2 = 邀请第二个人
option-name-with-3 = 邀请3
option-start-with-3 = 邀请第三个人
option-name-with-4 = 邀请4
option-start-with-4 = 邀请第四个人
button-invite = 邀请
button-accept-invitation = 接受邀请
button-decline-invitation = 谢绝
button-withdraw-invitation = 撤回：{ $name }
invite-choose = 选择要邀请的人…
invite-about = 房间会提及你邀请的人，并为其留座 { $pace ->
    [slow] 2 天
   *[live] 10 分钟
}。
invite-no-room = 座位都已有人或已预留。空出一个才能再邀请。
invitations-sent = 已邀请。座位保留 { $pace ->
    [slow] 2 天
   *[live] 10 分钟
}，或到你开始游戏为止。
invited-quietly = 以下的人一天内已收到过本服务器的邀请，不再通知，但仍可接受：{ $names }。
lobby-invites = { $mentions }：{ $name } 邀请你来一局。
lobby-all-answered = { $mention }，你的邀请都有结果了。
invited-until = ✉️ { $name }（邀请{ $when }失效）
invited-declined = ✖️ { $name } 谢绝了
invited-silent = ⌛ { $name } 没有回应
refuse-invited-only = 这个房间仅限受邀的人。
refuse-not-invited = 这份邀请是给别人的。
refuse-invitation-accepted = 你已经接受了。不想玩可以点**离开**。
refuse-invitation-declined = 你已谢绝这份邀请。
refuse-invitation-withdrawn = 房主已撤回这份邀请。
refuse-invitation-expired = 这份邀请已过期。
refuse-withdrawn-too-late = 那份邀请已有结果，谁已入座请看房间。
refuse-invited-already = 对方已经入座或已受邀。
refuse-too-many-invited = 一桌最多 { $most } 人，这里还有 { $free } 个空位。
refuse-seats-held = { $most } 个座位中剩下的已留给受邀的人。
refuse-invite-removed = 被移出这个房间的人不能再受邀。
refuse-invite-bot = 不能邀请机器人。想要 AI 对手，请在房间里添加。
refuse-invite-self = 你在自己的房间里已有座位。
refuse-invite-unseen = { $name } 看不到这个房间所在的地方。
