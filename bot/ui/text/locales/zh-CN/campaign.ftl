go-campaign = 闯关
where-campaign = 闯关
campaign-title = 闯关：罗酆夜行记
campaign-welcome = 十二个夜晚，十二桩鬼事，每关五分钟上下，各教一手本事，只有你看得到。没玩过的话，先看看教程。
campaign-locked = 🔒 后面还有 { $count } 关
campaign-complete = 这条夜路你走完了。可以回头补齐星星，也可以叫上朋友一起守坛。
campaign-stars = 已得 ★ { $earned }/{ $count }。星星可以分几次拿。
campaign-choose = 选一关…
chapter-title = 第 { $number } 关 · { $title }
chapter-goal = { $turns } 回合内：**{ $goal }**
chapter-gives-up = ⚠️ 从这里开始，就会放弃还没打完的“{ $title }”。
chapter-closed = 这一次没有打完。星星都还在，随时可以重来。
refuse-chapter-locked = 过了前一关，这一关才会开放。
button-chapter = 故事
button-chapter-begin = 开始
button-chapter-anew = 重新开始
button-chapter-resume = 继续第 { $number } 关
button-chapter-again = 再来一次
button-chapter-next = 下一关

## The chapters

title-night-road = 夜路逢鬼
story-night-road =
    赶夜路去宛市，身边不知何时多了个同行的。“我是鬼，你呢？”

    你想起宋定伯，硬着头皮答：“我也是。”他信了。可这一路都是他的熟人，你兜里却只有几枚铜钱。
advice-night-road = 换来的牌要等重洗牌组才抽得到，所以 🔶 法器要趁早换。
epilogue-night-road = 天一亮，同行的那位变成了一只羊。你牵到集上，卖了一千五百文。

title-painted-skin = 画皮
story-painted-skin =
    王生在路上捡回一位美人，谁劝也不听。直到那天他凑近书斋的窗缝，看见一个青面獠牙的东西把人皮铺在榻上，正提笔描眉。

    你给的拂尘已经挂在他门上，只怕挡不了多久。
advice-painted-skin = 鬼王必须一次付清。几件强力法器就够了，杂牌换得越多，它们越难凑到一手。
epilogue-painted-skin = 人皮哗啦一声落地。你像收画轴一样把它卷好，没等王生开口解释就走了。

title-emperors-dream = 明皇一梦
story-emperors-dream =
    唐明皇病了一个月，夜夜梦见一只小鬼，趿着一只鞋，偷了玉笛绕殿跑。它叫虚耗，专把人家的喜事耗成愁事。

    单凭你的剑还不够。好在殿阶下候着一条破帽蓝袍的大汉，看样子还没吃饭。
advice-emperors-dream = 🧙 英雄能让闲着的物品派上用场：先请钟馗，再在同一回合出手。
epilogue-emperors-dream = 钟馗抓起小鬼，几口吞了。明皇一觉醒来，病已全好，连声叫人去请吴道子。

title-mount-lao = 崂山学道
story-mount-lao =
    你上崂山求穿墙术，背上六个葫芦一路叮当响。

    老道剪了张圆纸贴在壁上，满屋顿时都是月光。他借着光打量你半天：“墙，人人都穿得过。卡住的是行李。”
advice-mount-lao = 把最弱的牌移除 🗑️，好牌就回来得更勤。
epilogue-mount-lao = 你把头一低，冲了过去。回身再看，墙已经在背后了。

title-orchid-temple = 兰若寺
story-orchid-temple =
    兰若寺不收房钱，也从没有客人住到第二晚。半夜，一个叫小倩的姑娘来报信：她的尸骨埋在白杨树下，受姥姥挟制，不得不替她害人。

    隔壁燕赤霞的剑匣里，有什么东西响了一声。
advice-orchid-temple = 同一流派的牌会互相帮衬。⚔️ 剑法牌越多越强，认准这一门换。
epilogue-orchid-temple = 一道白光破匣而出，白杨树再没了动静。你收好小倩的遗骨，带她回家。

title-river-lanterns = 王六郎
story-river-lanterns =
    许渔夫每晚往河里洒一杯酒，淹死在这里的王六郎便上岸陪他喝。今天六郎本可以投胎，替身都落了水，是个抱孩子的妇人。他却把人托回了岸上。

    这样的鬼，该有人替他点一河的灯。
advice-river-lanterns = 🏮 灯仪牌一打出就能得 🪷 分，所以不管付给谁，每回合都要把它们用掉。
epilogue-river-lanterns = 满河灯火惊动了天庭。六郎受封邬镇土地，临走还约你去喝酒。

title-mulian = 目连救母
story-mulian =
    目连在饿鬼道里找到了母亲。他捧去一钵饭，饭还没到嘴边，就成了火炭。

    众鬼不饱，她便一口也吃不上。摆开供桌吧，先喂饱这一群，再喂那位从没吃饱过的面燃鬼王。
advice-mulian = 🍑 供养是拿钱财当法力：有了面桃，物品也能喂饱小鬼；纸钱、纸马虽强，却一烧就没 💨，要留给鬼王。
epilogue-mulian = 一张张嘴里的火都熄了。老妇人吃完那碗饭，抬头问儿子：你吃过没有？

title-roadside-inn = 荒店尸变
story-roadside-inn =
    客店满了，你只好睡后屋，挨着四口还没下葬的棺材。三更天，灯火转绿，头一块棺盖滑了下来。

    墨斗线捆得住僵尸，只是尺寸要刚刚好：短一分，绷断；长一分，它就跳出来了。
advice-roadside-inn = 📜 科仪讲究分寸。这里的僵尸只认不多不少的 🛡️17，换法器前先算好怎么凑。
epilogue-roadside-inn = 鸡叫时，四具僵尸捆得整整齐齐。店家看了看，房钱照收。

title-tigers-thralls = 为虎作伥
story-tigers-thralls =
    被虎吃掉的人，死后还得替虎当差：走在前头拆猎户的机关，再和和气气地把路人往岔道上引。

    三只伥鬼躲在最远的山梁上，中间隔着几位你搬不动的鬼王。不过天阴下来了，雷是不用走山路的。
advice-tigers-thralls = 🌩️ 雷法能越区出手：支付里只要有一张 ⚡，哪一区最上面的小鬼都打得到。
epilogue-tigers-thralls = 三声雷过，三个魂得了自由。第二天一早，老虎一脚踩进了头一个陷阱。

title-underworld-court = 席方平
story-underworld-court =
    席方平为给父亲伸冤，一路告到了阴间。狱吏收了钱，郡司也收了钱。他被锯成两半，刚合拢，开口就问还能上哪儿告。

    他缺个帮手。只是到了这地界，办什么事都得加钱。
advice-underworld-court = 鬼王和各区最上面的小鬼会改动规则。先看清哪些效果正在生效，挑最碍事的下手。
epilogue-underworld-court = 二郎神亲自断了这桩案。父子双双还阳，阴司空出了两个缺。

title-ghost-gate = 鬼门大开
story-ghost-gate =
    七月十五，鬼门大开，今年却谁也不肯回去。一个一个往里送，前脚进去，后脚又溜了出来。

    萨真人在一旁袖手看着：“你拜过五门师父，一起使出来给我瞧瞧。”
advice-ghost-gate = 攒出一个大回合：你每有一个流派，萨守坚就让你抽一张牌。好打的小鬼先留着别动。
epilogue-ghost-gate = 一阵风把群鬼卷了进去，鬼门轰然合上。极北之地，有谁被这一声惊醒了。

title-mount-luofeng = 罗酆山
story-mount-luofeng =
    四大鬼王一齐下了罗酆山，这一回，他们不再坐等你上门。身后是睡熟的镇子，身前只有一座法坛、几盏灯。

    小倩在剪灯花，六郎带了酒来。守到最后一位鬼王倒下，灯，一盏也好，不能全灭。
advice-mount-luofeng = 这是守坛：每回合过后都有一位鬼王出手，招数会提前亮明。设法化解，再把没用上的好牌留给下一回合。
epilogue-mount-luofeng = 日头出来时，坛上的灯还亮着。镇上的人都说，昨夜睡得真安稳。
