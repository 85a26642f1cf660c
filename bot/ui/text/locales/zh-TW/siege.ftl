## 守壇：發生的事

picker-pass = 選 { $count } 張傳下去…
answer-pass = 傳出{ $cards }
event-passed = 🤝 傳出{ $cards }
event-raided = 👑 { $card } 衝壇，滅了 { $amount } 盞燈
event-blighted = 👑 { $card } 蝕牌，下家棄掉了{ $cards }
event-summoned = 👑 { $card } 召來了{ $cards }
event-eclipsed = 👑 { $card } 蔽日，滅了 { $amount } 盞燈
ending-lamps = 法壇的最後一盞燈滅了。

## 守壇：牌桌

question-pass = { $seats ->
    [1] ❓ **留一張牌**到下一手？
   *[other] ❓ **送一張牌給下家**？牌從此歸對方。
}
board-hands = 手牌
siege-lamps = 🏮{ $lamps }/{ $most }
siege-threat = 🔜 本回合之後，{ $deed }
siege-threat-fatal =
    🔜 本回合之後，{ $deed }
    🚨 **那將是最後一盞燈！**
siege-respite = 🔜 本回合之後沒有鬼王出手。
threat-raid = { $king } 將吹滅 **{ $lamps } 盞燈**。{ $lamps ->
    [1] {""}
   *[other] 它身上每少一隻小鬼，就少滅 1 盞。
}
threat-blight = { $known ->
    [0] { $king } 將讓你棄掉新手牌裡最強的一張。
   *[other] { $king } 將讓下家棄掉 { $cards }。
}
threat-summons = { $known ->
    [0] { $king } 已無鬼可召。
   *[other] { $king } 將召來 { $cards }。
}
threat-eclipse = { $king } 將吹滅 **{ $lamps } 盞燈**。{ $heroes ->
    [0] {""}
   *[other] 每請出一位英雄，就少滅 2 盞。
}

## 守壇：開局與結果

go-siege = 守壇
where-direct-siege = 守壇
siege-about =
    1 至 5 位道士同守一座法壇，勝則同勝，敗則同敗。趁壇上的 🏮 燈還亮著，驅散四大鬼王。
    每回合之後有一位鬼王出手，招數事先寫在牌桌上。大家明牌，還能送牌給下家。
siege-choose = 選難度：1 最輕鬆，5 最凶險。
siege-best-wins = 本伺服器各難度的最佳戰績
siege-no-wins = 還沒有人守住過。
siege-invitation = 鬼王來圍壇了。趁 🏮 燈還亮著，合力驅散四大鬼王。
lobby-siege = 🏮 守壇，難度 { $difficulty }/5（我們自創的玩法）
verdict-together = 不計等級分：大家同勝同敗。
button-siege = { $on ->
    [1] 守壇：開
   *[0] 守壇：關
}
button-difficulty = 難度：{ $difficulty }/5
button-siege-rules = 守壇規則
button-siege-harder = 再難一點
button-siege-easier = 簡單一點
refuse-difficulty-without-siege = 只有守壇才分難度。請去掉其中一個選項。
siege-won = 🏮 法壇守住了
siege-lost = 法壇失守了
siege-given-up = 沒有人留下守壇了。
siege-difficulty = 難度 { $difficulty }
siege-turns = { $turns } 個回合
siege-standing = 還剩 👑{ $kings } 👻{ $ghosts }
rules-siege =
    {"*"}守壇是我們自創的玩法，原版規則裡沒有。* 驅散第四位鬼王，全桌獲勝；最後一盞 🏮 熄滅，全桌落敗。分數不算數。

    每回合之後，還在場的鬼王輪流出手一位：
    ① **衝壇**：滅 1 盞燈，它身上每有一隻小鬼再滅 1 盞。
    ② **蝕牌**：下家棄掉最強的手牌。
    ③ **召鬼**：一隻新的小鬼進場。
    ④ **蔽日**：滅 1 盞燈，每有一位英雄本回合沒被請出，再滅 2 盞。
    搶在它出手前驅散它，這一次就沒有鬼王出手。

    大家明牌。結束回合時，可以把一張沒用掉的牌**送給下家**；獨自守壇則留到自己的下一手。
