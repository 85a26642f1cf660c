go-bestiary = 鬼怪圖鑑
bestiary-title = 鬼怪圖鑑 · { $found }/{ $count }
bestiary-about = 親手驅散的小鬼和鬼王，會在牌局結束時收入圖鑑。選一隻，讀它的傳說，或看看去哪裡找它。
bestiary-complete = 🏆 所有小鬼和鬼王都被你驅散過了。選一隻，讀讀它的傳說吧。
bestiary-page = { $name } { $found }/{ $count }
bestiary-found = 已收錄
bestiary-missing = 尚未收錄
bestiary-choose = 選一隻小鬼或鬼王
bestiary-read = 讀它的傳說
bestiary-seek = 尚未收錄：看看去哪裡找它
bestiary-not-yet = 尚未收錄。親手驅散它，這裡就會出現它的畫像和傳說。
bestiary-where = **去哪裡找它**
bestiary-haunt =
    { $king ->
        [1] 「{ $name }」卡牌集：坐鎮鬼王區{ $stack }
       *[0] 「{ $name }」卡牌集：出沒於鬼王區{ $stack }
    }{ $drawn ->
        [1] ，但不是每局都會抽到。
       *[0] 。
    }
button-hunt = 用「{ $name }」卡牌集開局

## What a result says

bestiary-new-own = **你的圖鑑新收錄：** { $creatures }
bestiary-new = **圖鑑新收錄**
bestiary-new-to = { $name }：{ $creatures }
bestiary-and-more = { $names }，另有 { $count } 種
bestiary-counted = { $count } 種鬼怪
