## Who may play, and where

refuse-barred-from-play = 本伺服器的主辦人已禁止 { $mention } 參加這裡的牌局。
refuse-not-a-place = 本伺服器的牌局在 { $places } 進行。

## Threads

thread-first-post = 一局《法駕道引》。牌桌在下方最後一則訊息。
where-thread-wanted = { $channel }{ $open ->
    [1] （討論串即將建好）
   *[0] {""}
}
where-no-thread = { $channel } 改在私人面板中進行。{ $cause }
no-thread-no-permission = 要建討論串，機器人需要「建立公開討論串」（論壇中為「建立貼文」）、「在討論串中傳送訊息」和「嵌入連結」權限。
no-thread-no-parent = 所在頻道已不存在，或不能建討論串。
no-thread-too-many = 本伺服器的活躍討論串已達 Discord 的上限。
no-thread-refused = Discord 拒絕了這個討論串，可能是自動審核規則或論壇的必選標籤所致。
