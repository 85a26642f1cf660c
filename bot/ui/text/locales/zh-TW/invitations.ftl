## 房間設定

button-arrange = 房間設定
button-turn-clock = { $on ->
    [1] 回合計時：開
   *[0] 回合計時：關
}
button-invited-only = { $on ->
    [1] 僅限受邀：開
   *[0] 僅限受邀：關
}
lobby-turn-clock = ⏱️ { $pace ->
    [slow] 慢速局：每回合 2 天
   *[live] 即時局：每回合 3 分鐘
}。逾時跳過，連續兩次由 AI 代打。
lobby-invited-only = 🔒 僅限受邀的人
lobby-removed = { $mention }，你已被移出這個房間。
option-name-clock = 計時
option-start-clock = 回合計時：逾時自動跳過
option-name-invited-only = 僅限受邀
option-start-invited-only = 只讓受邀的人加入

## 邀請

option-name-with = 邀請
option-start-with = 邀請一個人，並替對方留座
option-name-with-2 = 邀請2
option-start-with-2 = 邀請第二個人
option-name-with-3 = 邀請3
option-start-with-3 = 邀請第三個人
option-name-with-4 = 邀請4
option-start-with-4 = 邀請第四個人
button-invite = 邀請
button-accept-invitation = 接受邀請
button-decline-invitation = 婉拒
button-withdraw-invitation = 撤回：{ $name }
invite-choose = 選擇要邀請的人…
invite-about = 房間會提及你邀請的人，並留座 { $pace ->
    [slow] 2 天
   *[live] 10 分鐘
}。
invite-no-room = 座位都已有人或已保留。空出一個才能再邀請。
invitations-sent = 已邀請。座位保留 { $pace ->
    [slow] 2 天
   *[live] 10 分鐘
}，或到你開始遊戲為止。
invited-quietly = 以下的人一天內已收過本伺服器的邀請，不再通知，但仍可接受：{ $names }。
lobby-invites = { $mentions }：{ $name } 邀請你來一局。
lobby-all-answered = { $mention }，你的邀請都有結果了。
invited-until = ✉️ { $name }（邀請{ $when }失效）
invited-declined = ✖️ { $name } 婉拒了
invited-silent = ⌛ { $name } 沒有回應
refuse-invited-only = 這個房間僅限受邀的人。
refuse-not-invited = 這份邀請是給別人的。
refuse-invitation-accepted = 你已經接受了。不想玩可以點**離開**。
refuse-invitation-declined = 你已婉拒這份邀請。
refuse-invitation-withdrawn = 房主已撤回這份邀請。
refuse-invitation-expired = 這份邀請已過期。
refuse-withdrawn-too-late = 那份邀請已有結果，誰已入座請看房間。
refuse-invited-already = 對方已經入座或已受邀。
refuse-too-many-invited = 一桌最多 { $most } 人，這裡還有 { $free } 個空位。
refuse-seats-held = { $most } 個座位中剩下的已留給受邀的人。
refuse-invite-removed = 被移出這個房間的人不能再受邀。
refuse-invite-bot = 不能邀請機器人。想要 AI 對手，請在房間裡加入。
refuse-invite-self = 你在自己的房間裡已有座位。
refuse-invite-unseen = { $name } 看不到這個房間所在的地方。
