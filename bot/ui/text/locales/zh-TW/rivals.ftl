go-rivals = 擂台
more-rivals =
    🥋 **擂台**
    八位來自民間傳說的 AI 對手，從牧童一路打到閻羅王。
option-start-rival = 請一位擂台上的 AI 對手入座
option-name-rival = 擂主
seat-rival = { $name }（AI）
lobby-to-rival = { $name } → 換成擂主…
lobby-choose-rival = 選擇擂主
lobby-about-rivals = 每位擂主都是 AI，實力和喜好各不相同，由弱到強排列。
refuse-rival-seated = 這位擂主已經在座了。
rivals-progress = { $beaten ->
    [0] { $rungs } 位 AI 擂主，由弱到強。
   *[other] { $rungs } 位 AI 擂主，你已戰勝 { $beaten } 位。
}
rivals-complete = 👑 所有 AI 擂主都已敗在你手下。
rivals-record = { $wins } 勝 { $losses } 敗
rivals-introduction = { $next ->
    [1] **下一位：{ $name }**
   *[other] **{ $name }**
}
rivals-choose = 另選一位擂主…
button-challenge = 挑戰{ $name }
button-resume-rival = 繼續 · { $name }
button-next-rival = 下一位：{ $name }
rival-says = **{ $name }**：「{ $line }」
rival-beaten = { $own ->
    [1] 🏅 **你戰勝了{ $rival }！**
   *[other] 🏅 **{ $name } 戰勝了{ $rival }！**
}
rival-rung = 這是擂台的第 { $rung } 層，共 { $rungs } 層。
rival-summit = 這已是擂台之巔。👑
rival-off-ladder = 只有使用內建卡牌集的對局才計入擂台。
picture-rivals = AI 擂台
picture-next-rival = 下一位
poster-rival-beaten = 擊敗
alt-ladder = AI 擂主的畫像，由弱到強：{ $names }。

taste-bargains = 專撿便宜牌
taste-items = 愛囤物品
taste-tricks = 愛用帶效果的牌
taste-quick-deck = 愛抽牌、換牌和精簡牌庫
taste-weapons = 只信樸實強力的法器
taste-spells = 愛用五雷符和削弱鬼怪的牌
taste-points = 愛收帶分的牌
taste-luxuries = 只買最貴的牌

choice-cowherd = 牧童
legend-cowherd = 黃昏騎牛吹笛回家，長這麼大還沒見過鬼。
says-cowherd-greeting = 規則我家老牛懂，我邊打邊問牠！
says-cowherd-alliance = 我來提燈，老牛守門！
says-cowherd-took-king = 那是鬼王？我只揮了揮笛子呀！
says-cowherd-took-later-king = 又一個大傢伙！回村可有得說了。
says-cowherd-saw-king = 哇！這招能教教我嗎？
says-cowherd-saw-later-king = 好大一隻，我都躲到牛背後了。
says-cowherd-won = 我贏了？老牛快醒醒，我們贏啦！
says-cowherd-lost = 真好玩！我得趕牛回家了。

choice-earth-god = 土地公
legend-earth-god = 神仙裡就屬他官小，守著一方鄉土，供品來者不拒。
says-earth-god-greeting = 歡迎光臨小老兒的地界。帶供品了嗎？
says-earth-god-alliance = 這也是我的村子，扶著我的拐杖吧。
says-earth-god-took-king = 在小老兒的地界，可不許作祟。
says-earth-god-took-later-king = 這把老骨頭還有點力氣。
says-earth-god-saw-king = 哎喲！這得趕緊稟報城隍爺。
says-earth-god-saw-later-king = 輕點輕點，小廟的瓦都震掉了！
says-earth-god-won = 孩子，積少成多，勤儉是福。
says-earth-god-lost = 好本事！往前走吧，小老兒保你平安。

choice-ji-gong = 濟公
legend-ji-gong = 靈隱寺的瘋和尚，一把破扇一壺酒，專管不平事。
says-ji-gong-greeting = 帽子破，扇子破，袖裡戲法可不少！
says-ji-gong-alliance = 給和尚倒碗酒，和尚就幫你。
says-ji-gong-took-king = 哎呀，和尚只想扇扇風。
says-ji-gong-took-later-king = 一個鬼王一碗酒，誰來倒？
says-ji-gong-saw-king = 哈！該喝一碗。你請還是我請？
says-ji-gong-saw-later-king = 和尚才打了個盹，你瞧瞧！
says-ji-gong-won = 輸贏都是空，不過贏了真香！
says-ji-gong-lost = 哈哈！酒都輸醒了，這頓和尚請。

choice-xiaoqian = 聶小倩
legend-xiaoqian = 蘭若寺裡的溫柔女鬼，掙脫了妖物的驅使，來去一身輕。
says-xiaoqian-greeting = 夜裡來訪蘭若寺？那可要跟緊了。
says-xiaoqian-alliance = 妖物的心思我最清楚，別離我太遠。
says-xiaoqian-took-king = 我也曾受這等妖物驅使，再也不會了。
says-xiaoqian-took-later-king = 又斷了一條鎖鏈。
says-xiaoqian-saw-king = 你心志真堅，這裡少有這樣的人。
says-xiaoqian-saw-later-king = 如今連姥姥也要怕你了。
says-xiaoqian-won = 天快亮了，改夜再來吧。
says-xiaoqian-lost = 黃金動不了你的心，我也追不上你。

choice-yan-chixia = 燕赤霞
legend-yan-chixia = 豪爽的劍客，匣中藏著飛劍，專挑鬧鬼的古寺過夜。
says-yan-chixia-greeting = 符咒你留著，我有一口好劍就夠了。
says-yan-chixia-alliance = 站到我身後，別碰我的劍匣。
says-yan-chixia-took-king = 白光一閃，了事。
says-yan-chixia-took-later-king = 哈！我的劍還沒熱呢。
says-yan-chixia-saw-king = 嗯，這一手不賴。
says-yan-chixia-saw-later-king = 那個本是我的！老夥計，出鞘快些。
says-yan-chixia-won = 回去把劍磨利了，再來找我。
says-yan-chixia-lost = 好身手！這只舊劍囊送你了。

choice-white-snake = 白素貞
legend-white-snake = 修行千年的白蛇，曾為一個情字水漫金山。
says-white-snake-greeting = 像是要下雨了，可要借把傘？
says-white-snake-alliance = 金山我都淹過，一座法壇守得住。
says-white-snake-took-king = 這不過是一陣細雨。
says-white-snake-took-later-king = 水起！還沒有哪道山門擋得住。
says-white-snake-saw-king = 好俊的身手，師承何處？
says-white-snake-saw-later-king = 你這股倔勁，倒像那法海。
says-white-snake-won = 我修了一千年，你不必難過。
says-white-snake-lost = 雨過天晴，這把傘就留給你吧。

choice-judge-cui = 崔判官
legend-judge-cui = 地府的判官，掌管生死簿，一分一毫都記在帳上。
says-judge-cui-greeting = 簿上有你的名字，且看本官如何落筆。
says-judge-cui-alliance = 照簿上所記，這幾個鬼王早該歸案了。
says-judge-cui-took-king = 一筆勾銷。下一案。
says-judge-cui-took-later-king = 判決已下，不得申訴。
says-judge-cui-saw-king = 記下了，算你一功。
says-judge-cui-saw-later-king = 不合常理，本官得再核一遍。
says-judge-cui-won = 帳已結清，你還差著些。
says-judge-cui-lost = 本官核了兩遍。給你添二十年陽壽。

choice-yama = 閻羅王
legend-yama = 地府之主，眾生終須到他殿前受審，再貴的東西也買得起。
says-yama-greeting = 眾生遲早都來見本王。你來早了。
says-yama-alliance = 這幾個孽障藐視王法，隨本王拿下。
says-yama-took-king = 跪下。這裡只有一個王。
says-yama-took-later-king = 回你的牢裡去，小小鬼王。
says-yama-saw-king = 本王的犯人，你也敢拿？
says-yama-saw-later-king = 牛頭馬面，盯緊這個凡人。
says-yama-won = 退堂。本王等得起。
says-yama-lost = 把這名字從簿上劃去。成仙去吧！
