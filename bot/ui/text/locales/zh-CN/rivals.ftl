go-rivals = 擂台
more-rivals =
    🥋 **擂台**
    八位来自民间传说的 AI 对手，从牧童一直打到阎罗王。
option-start-rival = 请一位擂台上的 AI 对手入座
option-name-rival = 擂主
seat-rival = { $name }（AI）
lobby-to-rival = { $name } → 换成擂主…
lobby-choose-rival = 选择擂主
lobby-about-rivals = 每位擂主都是 AI，实力和喜好各不相同，由弱到强排列。
refuse-rival-seated = 这位擂主已经在座了。
rivals-progress = { $beaten ->
    [0] { $rungs } 位 AI 擂主，由弱到强。
   *[other] { $rungs } 位 AI 擂主，你已战胜 { $beaten } 位。
}
rivals-complete = 👑 所有 AI 擂主都已败在你手下。
rivals-record = { $wins } 胜 { $losses } 负
rivals-introduction = { $next ->
    [1] **下一位：{ $name }**
   *[other] **{ $name }**
}
rivals-choose = 另选一位擂主…
button-challenge = 挑战{ $name }
button-resume-rival = 继续 · { $name }
button-next-rival = 下一位：{ $name }
rival-says = **{ $name }**：“{ $line }”
rival-beaten = { $own ->
    [1] 🏅 **你战胜了{ $rival }！**
   *[other] 🏅 **{ $name } 战胜了{ $rival }！**
}
rival-rung = 这是擂台的第 { $rung } 层，共 { $rungs } 层。
rival-summit = 这已是擂台之巅。👑
rival-off-ladder = 只有使用内置卡牌集的对局才计入擂台。
picture-rivals = AI 擂台
picture-next-rival = 下一位
poster-rival-beaten = 击败
alt-ladder = AI 擂主的画像，由弱到强：{ $names }。

taste-bargains = 专捡便宜牌
taste-items = 爱囤物品
taste-tricks = 爱用带效果的牌
taste-quick-deck = 爱抽牌、换牌和精简牌库
taste-weapons = 只信朴实强力的法器
taste-spells = 爱用五雷符和削弱鬼怪的牌
taste-points = 爱收带分的牌
taste-luxuries = 只买最贵的牌

choice-cowherd = 牧童
legend-cowherd = 黄昏骑牛吹笛回家，长这么大还没见过鬼。
says-cowherd-greeting = 规则我家老牛懂，我边打边问它！
says-cowherd-alliance = 我来提灯，老牛守门！
says-cowherd-took-king = 那是鬼王？我只挥了挥笛子呀！
says-cowherd-took-later-king = 又一个大家伙！回村可有得说了。
says-cowherd-saw-king = 哇！这招能教教我吗？
says-cowherd-saw-later-king = 好大一只，我都躲到牛背后了。
says-cowherd-won = 我赢了？老牛快醒醒，咱们赢啦！
says-cowherd-lost = 真好玩！我得赶牛回家了。

choice-earth-god = 土地公
legend-earth-god = 神仙里数他官小，守着一方乡土，供品来者不拒。
says-earth-god-greeting = 欢迎光临小老儿的地界。带供品了吗？
says-earth-god-alliance = 这也是我的村子，扶着我的拐杖吧。
says-earth-god-took-king = 在小老儿的地界，可不许作祟。
says-earth-god-took-later-king = 这把老骨头还有点力气。
says-earth-god-saw-king = 哎哟！这得赶紧禀报城隍爷。
says-earth-god-saw-later-king = 轻点轻点，小庙的瓦都震掉了！
says-earth-god-won = 孩子，积少成多，勤俭是福。
says-earth-god-lost = 好本事！往前走吧，小老儿保你平安。

choice-ji-gong = 济公
legend-ji-gong = 灵隐寺的疯和尚，一把破扇一壶酒，专管不平事。
says-ji-gong-greeting = 帽子破，扇子破，袖里戏法可不少！
says-ji-gong-alliance = 给和尚倒碗酒，和尚就帮你。
says-ji-gong-took-king = 哎呀，和尚只想扇扇风。
says-ji-gong-took-later-king = 一个鬼王一碗酒，谁来倒？
says-ji-gong-saw-king = 哈！该喝一碗。你请还是我请？
says-ji-gong-saw-later-king = 和尚才打了个盹，你瞧瞧！
says-ji-gong-won = 输赢都是空，不过赢了真香！
says-ji-gong-lost = 哈哈！酒都输醒了，这顿和尚请。

choice-xiaoqian = 聂小倩
legend-xiaoqian = 兰若寺里的温柔女鬼，挣脱了妖物的驱使，来去一身轻。
says-xiaoqian-greeting = 夜里来访兰若寺？那可要跟紧了。
says-xiaoqian-alliance = 妖物的心思我最清楚，别离我太远。
says-xiaoqian-took-king = 我也曾受这等妖物驱使，再也不会了。
says-xiaoqian-took-later-king = 又断了一条锁链。
says-xiaoqian-saw-king = 你心志真坚，这里少有这样的人。
says-xiaoqian-saw-later-king = 如今连姥姥也要怕你了。
says-xiaoqian-won = 天快亮了，改夜再来吧。
says-xiaoqian-lost = 黄金动不了你的心，我也追不上你。

choice-yan-chixia = 燕赤霞
legend-yan-chixia = 豪爽的剑客，匣中藏着飞剑，专挑闹鬼的古寺过夜。
says-yan-chixia-greeting = 符咒你留着，我有一口好剑就够了。
says-yan-chixia-alliance = 站到我身后，别碰我的剑匣。
says-yan-chixia-took-king = 白光一闪，了事。
says-yan-chixia-took-later-king = 哈！我的剑还没热呢。
says-yan-chixia-saw-king = 嗯，这一手不赖。
says-yan-chixia-saw-later-king = 那个本是我的！老伙计，出鞘快些。
says-yan-chixia-won = 回去把剑磨利了，再来找我。
says-yan-chixia-lost = 好身手！这只旧剑囊送你了。

choice-white-snake = 白素贞
legend-white-snake = 修行千年的白蛇，曾为一个情字水漫金山。
says-white-snake-greeting = 像是要下雨了，可要借把伞？
says-white-snake-alliance = 金山我都淹过，一座法坛守得住。
says-white-snake-took-king = 这不过是一阵细雨。
says-white-snake-took-later-king = 水起！还没有哪道山门挡得住。
says-white-snake-saw-king = 好俊的身手，师承何处？
says-white-snake-saw-later-king = 你这股倔劲，倒像那法海。
says-white-snake-won = 我修了一千年，你不必难过。
says-white-snake-lost = 雨过天晴，这把伞就留给你吧。

choice-judge-cui = 崔判官
legend-judge-cui = 地府的判官，掌管生死簿，一分一毫都记在账上。
says-judge-cui-greeting = 簿上有你的名字，且看本官如何落笔。
says-judge-cui-alliance = 照簿上所记，这几个鬼王早该归案了。
says-judge-cui-took-king = 一笔勾销。下一案。
says-judge-cui-took-later-king = 判决已下，不得申诉。
says-judge-cui-saw-king = 记下了，算你一功。
says-judge-cui-saw-later-king = 不合常理，本官得再核一遍。
says-judge-cui-won = 账已结清，你还差着些。
says-judge-cui-lost = 本官核了两遍。给你添二十年阳寿。

choice-yama = 阎罗王
legend-yama = 地府之主，众生终须到他殿前受审，再贵的东西也买得起。
says-yama-greeting = 众生迟早都来见本王。你来早了。
says-yama-alliance = 这几个孽障藐视王法，随本王拿下。
says-yama-took-king = 跪下。这里只有一个王。
says-yama-took-later-king = 回你的牢里去，小小鬼王。
says-yama-saw-king = 本王的犯人，你也敢拿？
says-yama-saw-later-king = 牛头马面，盯紧这个凡人。
says-yama-won = 退堂。本王等得起。
says-yama-lost = 把这名字从簿上划去。成仙去吧！
