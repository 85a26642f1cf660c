## Who may play, and where

refuse-barred-from-play = 本服务器的组织者已禁止 { $mention } 参加这里的对局。
refuse-not-a-place = 本服务器的对局在 { $places } 进行。

## Threads

thread-first-post = 一局《法驾道引》。牌桌在下方最后一条消息。
where-thread-wanted = { $channel }{ $open ->
    [1] （子区即将建好）
   *[0] {""}
}
where-no-thread = { $channel } 改在私人面板中进行。{ $cause }
no-thread-no-permission = 要建子区，机器人需要“创建公共子区”（论坛中为“发帖”）、“在子区内发送消息”和“嵌入链接”权限。
no-thread-no-parent = 所在频道已不存在，或不能建子区。
no-thread-too-many = 本服务器的活跃子区已达 Discord 的上限。
no-thread-refused = Discord 拒绝了这个子区，可能是自动审核规则或论坛的必选标签所致。
