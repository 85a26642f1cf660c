## 找对手

go-opponents = 找对手
opponents-invite = 想邀请谁，先点**马上开局**，再点**邀请**。
open-tables = 等人的房间
open-tables-none = 暂时没有可加入的房间。你开一个，就会列在这里。
open-table = { $where } · { $host } · { $taken }/{ $most } · { $pace ->
    [slow] 慢速
   *[live] 实时
}
button-join-in = 加入 #{ $channel }
button-join-host = 加入 { $name } 的房间
joined-in = 你已加入 { $where } 的房间，等房主开始游戏。
refuse-opponents-in-dm = 对手要在服务器里找。请到那里打开 `/fadao home`。
