go-bestiary = 鬼怪图鉴
bestiary-title = 鬼怪图鉴 · { $found }/{ $count }
bestiary-about = 亲手驱散的小鬼和鬼王，会在对局结束时收入图鉴。选一只，读它的传说，或看看去哪里找它。
bestiary-complete = 🏆 所有小鬼和鬼王都被你驱散过了。选一只，读读它的传说吧。
bestiary-page = { $name } { $found }/{ $count }
bestiary-found = 已收录
bestiary-missing = 尚未收录
bestiary-choose = 选一只小鬼或鬼王
bestiary-read = 读它的传说
bestiary-seek = 尚未收录：看看去哪里找它
bestiary-not-yet = 尚未收录。亲手驱散它，这里就会出现它的画像和传说。
bestiary-where = **去哪里找它**
bestiary-haunt =
    { $king ->
        [1] “{ $name }”卡牌集：坐镇鬼王区{ $stack }
       *[0] “{ $name }”卡牌集：出没于鬼王区{ $stack }
    }{ $drawn ->
        [1] ，但不是每局都会抽到。
       *[0] 。
    }
button-hunt = 用“{ $name }”卡牌集开局

## What a result says

bestiary-new-own = **你的图鉴新收录：** { $creatures }
bestiary-new = **图鉴新收录**
bestiary-new-to = { $name }：{ $creatures }
bestiary-and-more = { $names }，另有 { $count } 种
bestiary-counted = { $count } 种鬼怪
