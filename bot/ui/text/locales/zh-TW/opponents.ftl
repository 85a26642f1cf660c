## 找對手

go-opponents = 找對手
opponents-invite = 想邀請誰，先點**馬上開局**，再點**邀請**。
open-tables = 等人的房間
open-tables-none = 目前沒有可加入的房間。你開一個，就會列在這裡。
open-table = { $where } · { $host } · { $taken }/{ $most } · { $pace ->
    [slow] 慢速
   *[live] 即時
}
button-join-in = 加入 #{ $channel }
button-join-host = 加入 { $name } 的房間
joined-in = 你已加入 { $where } 的房間，等房主開始遊戲。
refuse-opponents-in-dm = 對手要在伺服器裡找。請到那裡開啟 `/fadao home`。
