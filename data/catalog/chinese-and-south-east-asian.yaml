- name: Jay Chou
  aliases: [周杰倫, 周杰伦]
  country: TW
  language: zh
  voice: male
  fame: 4
  genres: [mandopop, c-pop, r&b]
  moods: [romantic, nostalgic]
  instruments: [piano]
  sound: mumbled R&B blending classical piano with Chinese instruments
  kin: [JJ Lin, Mayday, Eason Chan, G.E.M., Jacky Cheung, Cheer Chen, David Tao, Leehom Wang]
  tracks: |
    晴天 | 2003 | 葉惠美 | 3 | nostalgic, bittersweet | growing up, love
    七里香 | 2004 | 七里香 | 3 | romantic, lush | love, summer
    青花瓷 | 2007 | 我很忙 | 2 | tender, romantic | longing
    夜曲 | 2005 | 11月的蕭邦 | 3 | melancholic, nocturnal | grief
    稻香 | 2008 | 魔杰座 | 3 | warm, hopeful | home
    告白氣球 | 2016 | 周杰倫的床邊故事 | 3 | romantic, sunny | love
    雙截棍 | 2001 | 范特西 | 5 | energetic, playful
    安靜 | 2001 | 范特西 | 1 | sad, tender | heartbreak
    爸，我回來了 | 2001 | 范特西 | 3 | dark,angry | family | deep
- name: Teresa Teng
  aliases: [鄧麗君, 邓丽君, テレサ・テン]
  country: TW
  language: zh
  voice: female
  fame: 4
  genres: [mandopop, c-pop, traditional pop, kayōkyoku]
  moods: [tender, romantic, nostalgic]
  sound: honey-sweet ballads loved right across East Asia
  kin: [Faye Wong, Jacky Cheung, Leslie Cheung, Ros Serey Sothea, Cheer Chen, Yumi Matsutoya]
  beyond: [Tsai Chin]
  tracks: |
    月亮代表我的心 | 1977 | | 1 | romantic, tender | love
    甜蜜蜜 | 1979 | | 2 | warm, romantic | love | from Comrades: Almost a Love Story
    我只在乎你 | 1987 | 我只在乎你 | 2 | tender, nostalgic | love
    但願人長久 | 1983 | 淡淡幽情 | 1 | calm, reflective | longing
- name: Faye Wong
  aliases: [王菲]
  country: HK
  language: zh
  voice: female
  fame: 4
  genres: [mandopop, cantopop, dream pop]
  moods: [dreamy, ethereal]
  sound: an aloof, crystalline voice that brought dream pop to Chinese charts
  kin: [Teresa Teng, Cocteau Twins, The Cranberries, Eason Chan, Cheer Chen, Leslie Cheung, G.E.M.]
  tracks: |
    夢中人 | 1994 | 胡思亂想 | 4 | dreamy, euphoric | love | language yue; from Chungking Express
    紅豆 | 1998 | 唱遊 | 2 | tender, bittersweet | love
    我願意 | 1994 | 迷 | 1 | romantic, lush | love
    Eyes on Me | 1999 | | 2 | romantic, tender | love | language en; from Final Fantasy VIII
- name: JJ Lin
  aliases: [林俊傑, 林俊杰]
  country: SG
  language: zh
  voice: male
  fame: 3
  genres: [mandopop, c-pop, r&b]
  moods: [romantic, passionate]
  sound: technically dazzling tenor ballads built for karaoke
  kin: [Jay Chou, G.E.M., Eason Chan, Mayday, Jacky Cheung, Leehom Wang, Stefanie Sun]
  tracks: |
    江南 | 2004 | 第二天堂 | 2 | romantic, melancholic | love
    修煉愛情 | 2013 | 因你而在 | 2 | sad, passionate | heartbreak
    可惜沒如果 | 2014 | 新地球 | 2 | sad, lush | heartbreak
- name: Mayday
  aliases: [五月天]
  country: TW
  language: zh
  voice: male
  fame: 3
  genres: [mandopop, pop rock, c-pop]
  moods: [anthemic, uplifting]
  sound: stadium singalongs about friendship and stubborn dreams
  kin: [Jay Chou, Beyond, JJ Lin, No Party For Cao Dong, Cheer Chen, Eason Chan]
  beyond: [Sodagreen]
  tracks: |
    突然好想你 | 2008 | 後青春期的詩 | 3 | bittersweet, anthemic | longing
    倔強 | 2004 | 神的孩子都在跳舞 | 3 | uplifting, anthemic | perseverance
    溫柔 | 2000 | 愛情萬歲 | 2 | tender, bittersweet | heartbreak
- name: Eason Chan
  aliases: [陳奕迅, 陈奕迅]
  country: HK
  language: yue
  voice: male
  fame: 3
  genres: [cantopop, mandopop, c-pop]
  moods: [melancholic, reflective]
  sound: an everyman baritone acting out bittersweet city stories
  kin: [Jacky Cheung, Leslie Cheung, Faye Wong, Jay Chou, JJ Lin, Beyond, G.E.M.]
  tracks: |
    十年 | 2003 | 黑白灰 | 2 | bittersweet, reflective | heartbreak | language zh
    富士山下 | 2006 | What's Going On...? | 2 | melancholic, tender | heartbreak
    浮誇 | 2005 | U87 | 4 | passionate, dark | identity
- name: Leslie Cheung
  aliases: [張國榮, 张国荣]
  country: HK
  language: yue
  voice: male
  fame: 3
  genres: [cantopop, c-pop]
  moods: [romantic, nostalgic]
  sound: a film idol's low, velvety croon and daring glamour
  kin: [Jacky Cheung, Eason Chan, Faye Wong, Beyond, Teresa Teng]
  beyond: [Anita Mui, Danny Chan]
  tracks: |
    Monica | 1984 | Leslie | 4 | danceable, energetic | love
    追 | 1995 | 寵愛 | 2 | romantic, tender | love
    當年情 | 1986 | | 2 | nostalgic, warm | friendship | from A Better Tomorrow
- name: Beyond
  aliases: [Beyond樂隊]
  country: HK
  language: yue
  voice: male
  fame: 3
  genres: [cantopop, rock, pop rock]
  moods: [anthemic, hopeful]
  sound: Hong Kong's idealistic rock anthems of freedom
  kin: [Mayday, Cui Jian, Jacky Cheung, Leslie Cheung, Eason Chan, X JAPAN]
  beyond: [Wu Bai]
  tracks: |
    海闊天空 | 1993 | 樂與怒 | 3 | anthemic, hopeful | freedom, perseverance
    光輝歲月 | 1990 | 命運派對 | 3 | uplifting, anthemic | freedom
    真的愛妳 | 1989 | Beyond IV | 3 | warm, uplifting | family
- name: Jacky Cheung
  aliases: [張學友, 张学友]
  country: HK
  language: yue
  voice: male
  fame: 3
  genres: [cantopop, mandopop, c-pop]
  moods: [romantic, passionate]
  sound: rich, throbbing vibrato on grand farewell ballads
  kin: [Eason Chan, Leslie Cheung, Faye Wong, Jay Chou, Teresa Teng, JJ Lin]
  beyond: [Andy Lau]
  tracks: |
    吻別 | 1993 | 吻別 | 2 | sad, passionate | farewell | language zh
    每天愛你多一些 | 1991 | 情不禁 | 2 | romantic, warm | love
    她來聽我的演唱會 | 1999 | 走過1999 | 2 | nostalgic, tender | storytelling | language zh
- name: G.E.M.
  aliases: [鄧紫棋, 邓紫棋]
  country: HK
  language: zh
  voice: female
  fame: 3
  genres: [mandopop, cantopop, pop]
  moods: [passionate, anthemic]
  sound: iron-lunged, self-written power ballads
  kin: [JJ Lin, Jay Chou, Eason Chan, Faye Wong, Mayday, Jacky Cheung]
  beyond: [A-Mei]
  tracks: |
    光年之外 | 2016 | | 3 | epic, romantic | love, space
    泡沫 | 2012 | Xposed | 2 | sad, passionate | heartbreak
    句號 | 2019 | 摩天動物園 | 3 | bittersweet, confident | farewell
- name: Cheer Chen
  aliases: [陳綺貞, 陈绮贞]
  country: TW
  language: zh
  voice: female
  fame: 2
  genres: [mandopop, indie pop, folk pop]
  moods: [tender, reflective]
  instruments: [acoustic guitar]
  sound: small, clear-voiced guitar songs of travel and solitude
  kin: [Faye Wong, Mayday, Sunset Rollercoaster, Lamp, IU]
  beyond: [Deserts Chang, Sodagreen]
  tracks: |
    旅行的意義 | 2004 | 華麗的冒險 | 2 | bittersweet, tender | travel
    還是會寂寞 | 2000 | 還是會寂寞 | 3 | bittersweet, sunny | loneliness
    魚 | 2009 | 太陽 | 2 | reflective, passionate
- name: Sunset Rollercoaster
  aliases: [落日飛車]
  country: TW
  language: en
  voice: male
  fame: 2
  genres: [indie pop, city pop, soft rock]
  moods: [smooth, dreamy]
  instruments: [saxophone]
  sound: humid Taipei soft rock with lazy saxophone and synths
  kin: [Phum Viphurit, wave to earth, HYUKOH, Mac DeMarco, Tatsuro Yamashita, Men I Trust, The Black Skirts]
  tracks: |
    My Jinji | 2016 | Jinji Kikko | 2 | romantic, dreamy | love
    Burgundy Red | 2016 | Jinji Kikko | 3 | smooth, dreamy
    Vanilla | 2019 | Vanilla Villa | 2 | smooth, romantic | love
- name: No Party For Cao Dong
  aliases: [草東沒有派對]
  country: TW
  language: zh
  voice: male
  fame: 2
  genres: [indie rock, alternative rock, post-punk]
  moods: [angry, melancholic]
  sound: disco beats and grunge eruptions for a defeated generation
  kin: [Omnipotent Youth Society, Mayday, Cui Jian, Sunset Rollercoaster, HYUKOH, Number Girl, Elephant Gym]
  tracks: |
    大風吹 | 2016 | 醜奴兒 | 3 | tense, bittersweet | growing up
    山海 | 2016 | 醜奴兒 | 4 | passionate, angry | identity
    爛泥 | 2016 | 醜奴兒 | 4 | angry, danceable
- name: Omnipotent Youth Society
  aliases: [萬能青年旅店, 万能青年旅店]
  country: CN
  language: zh
  voice: male
  fame: 2
  genres: [indie rock, progressive rock, folk rock]
  moods: [epic, melancholic]
  instruments: [trumpet]
  sound: rust-belt elegies that erupt into trumpet and free-jazz squall
  kin: [No Party For Cao Dong, Cui Jian, "Black Country, New Road", Beyond, Sunset Rollercoaster, Fishmans]
  beyond: [Dou Wei]
  tracks: |
    杀死那个石家庄人 | 2010 | 万能青年旅店 | 3 | melancholic, epic | city, work
    秦皇岛 | 2010 | 万能青年旅店 | 3 | epic, triumphant | sea, loneliness
    山雀 | 2020 | 冀西南林路行 | 3 | warm, complex | nature
- name: Cui Jian
  aliases: [崔健]
  country: CN
  language: zh
  voice: male
  fame: 3
  genres: [rock, folk rock]
  moods: [rebellious, raw]
  instruments: [trumpet]
  sound: hoarse anthems with suona and trumpet that founded Chinese rock
  kin: [Omnipotent Youth Society, Beyond, Kino, No Party For Cao Dong, Mayday]
  beyond: [Dou Wei, Tang Dynasty]
  tracks: |
    一无所有 | 1986 | 新长征路上的摇滚 | 3 | passionate, anthemic | longing, freedom
    花房姑娘 | 1989 | 新长征路上的摇滚 | 3 | warm, raw | love
    假行僧 | 1989 | 新长征路上的摇滚 | 2 | raw, hypnotic | freedom, road
- name: Phum Viphurit
  aliases: [ภูมิ วิภูริศ]
  country: TH
  language: en
  voice: male
  fame: 2
  genres: [indie pop, neo soul, bedroom pop]
  moods: [sunny, mellow]
  sound: grinning Bangkok guitar soul with a disco skip
  kin: [Sunset Rollercoaster, wave to earth, HYUKOH, boy pablo, Prateek Kuhad, White Shoes & The Couples Company, Rex Orange County]
  tracks: |
    Lover Boy | 2018 | | 3 | sunny, groovy | love
    Long Gone | 2017 | Manchild | 3 | sunny, bittersweet | farewell
    Hello, Anxiety | 2019 | Bangkok Balter Club | 3 | groovy, hopeful | mental health
- name: Eraserheads
  country: PH
  language: tl
  voice: male
  fame: 3
  genres: [alternative rock, pop rock, opm]
  moods: [nostalgic, bittersweet]
  sound: Beatlesque campus stories that every Filipino can sing
  kin: [Ben&Ben, the pillows, Mayday, White Shoes & The Couples Company, Beyond]
  beyond: [Rivermaya, Parokya ni Edgar]
  tracks: |
    Ang Huling El Bimbo | 1995 | Cutterpillow | 3 | nostalgic, epic | storytelling, grief
    With a Smile | 1994 | Circus | 2 | hopeful, tender | perseverance | language en
    Ligaya | 1993 | Ultraelectromagneticpop! | 4 | happy, playful | love
- name: Ben&Ben
  country: PH
  language: tl
  voice: male
  fame: 3
  genres: [folk pop, indie folk, opm]
  moods: [tender, hopeful]
  instruments: [violin]
  sound: twin-led, nine-piece folk pop with swelling violin
  kin: [Eraserheads, Prateek Kuhad, Phum Viphurit, The Lumineers, JANNABI, wave to earth]
  beyond: [Moira Dela Torre]
  tracks: |
    Kathang Isip | 2017 | | 2 | bittersweet, passionate | heartbreak
    Leaves | 2017 | | 2 | hopeful, tender | perseverance | language en
    Maybe the Night | 2017 | | 2 | romantic, warm | love, night | language en
- name: Ros Serey Sothea
  aliases: [Ros Sereysothea, រស់ សេរីសុទ្ធា]
  country: KH
  language: km
  voice: female
  fame: 2
  genres: [psychedelic rock, garage rock, pop, cambodian rock]
  moods: [nostalgic, psychedelic]
  sound: a piercing golden voice over pre-war Phnom Penh surf rock
  kin: [Sinn Sisamouth, Dengue Fever, Kim Jung Mi, Teresa Teng, Asha Bhosle, White Shoes & The Couples Company]
  beyond: [Pan Ron]
  tracks: |
    Chnam Oun Dop-Pram Muy (I'm 16) | | | 4 | playful, raw | growing up
    Jam 10 Kai Thiet (Wait 10 More Months) | | | 4 | psychedelic, groovy
- name: Sinn Sisamouth
  aliases: [ស៊ីន ស៊ីសាមុត]
  country: KH
  language: km
  voice: male
  fame: 2
  genres: [pop, psychedelic rock, traditional pop, cambodian rock]
  moods: [romantic, nostalgic]
  sound: Cambodia's great crooner, from moonlit ballads to go-go rock
  kin: [Ros Serey Sothea, Dengue Fever, Teresa Teng, Mohammed Rafi, Kourosh Yaghmaei, Kim Jung Mi]
  beyond: [Pan Ron]
  tracks: |
    Champa Battambang | | | 2 | nostalgic, romantic | longing, home
    Under the Sound of the Rain | | | 2 | melancholic, romantic | rain
- name: Dengue Fever
  country: US
  language: km
  voice: female
  fame: 2
  genres: [psychedelic rock, surf rock, indie rock, cambodian rock]
  moods: [psychedelic, groovy]
  instruments: [organ]
  sound: Khmer pop revived with Farfisa and Los Angeles surf guitar
  kin: [Ros Serey Sothea, Sinn Sisamouth, Altın Gün, White Shoes & The Couples Company, Mulatu Astatke, Los Mirlos, Khruangbin]
  tracks: |
    Tiger Phone Card | 2008 | Venus on Earth | 4 | playful, groovy | longing | language en; voice mixed
    Seeing Hands | 2008 | Venus on Earth | 3 | hypnotic, psychedelic
    One Thousand Tears of a Tarantula | 2005 | Escape from Dragon House | 4 | psychedelic, hypnotic
- name: White Shoes & The Couples Company
  country: ID
  language: id
  voice: female
  fame: 1
  genres: [indie pop, jazz pop, chamber pop]
  moods: [sunny, nostalgic]
  sound: Jakarta art students recreating seventies film-soundtrack pop
  kin: [Pizzicato Five, Lamp, Sunset Rollercoaster, Phum Viphurit, Dengue Fever, Belle and Sebastian]
  beyond: [Mocca]
  tracks: |
    Senandung Maaf | 2005 | White Shoes & The Couples Company | 3 | nostalgic, warm
    Windu & Defrina | 2005 | White Shoes & The Couples Company | 3 | playful, sunny
    Kisah Dari Selatan Jakarta | 2010 | Album Vakansi | 2 | tender, nostalgic | city
- name: Huun-Huur-Tu
  country: RU
  language: tyv
  voice: male
  fame: 2
  genres: [world, throat singing]
  moods: [hypnotic, spiritual]
  sound: whistling overtones and horsehead fiddles from the Tuvan steppe
  kin: [The HU, Wardruna, Heilung, Tinariwen, Mari Boine, DakhaBrakha]
  tracks: |
    Kongurei | | | 1 | melancholic | home
    Chiraa-Khoor | | | 3 | hypnotic | travel
    Orphan's Lament | 1994 | The Orphan's Lament | 1 | sad | grief
- name: Leehom Wang
  country: TW
  language: zh
  voice: male
  fame: 3
  genres: [c-pop, mandopop]
  moods: [romantic, smooth]
  sound: R&B ballads threaded with Chinese opera and strings
  kin: [Jay Chou, David Tao, JJ Lin, Eason Chan, Stefanie Sun, Jacky Cheung]
  tracks: |
    唯一 | 2001 | 唯一 | 2 | romantic | love
    你不知道的事 | 2010 | 十八般武藝 | 2 | sad | heartbreak
    大城小愛 | 2005 | 蓋世英雄 | 3 | warm | love
- name: David Tao
  country: TW
  language: zh
  voice: male
  fame: 3
  genres: [c-pop, mandopop, contemporary r&b]
  moods: [smooth, romantic]
  sound: the supple Los Angeles R&B that remade Mandarin pop
  kin: [Leehom Wang, Jay Chou, JJ Lin, Eason Chan, Stefanie Sun, Babyface]
  tracks: |
    愛很簡單 | 1997 | David Tao | 2 | romantic | love
    普通朋友 | 1999 | I'm OK | 2 | bittersweet | longing
    小鎮姑娘 | 1999 | I'm OK | 3 | groovy | heartbreak
- name: Stefanie Sun
  country: SG
  language: zh
  voice: female
  fame: 3
  genres: [c-pop, mandopop]
  moods: [tender, bittersweet]
  sound: a plain, grainy voice on clear-eyed piano ballads
  kin: [Faye Wong, Cheer Chen, JJ Lin, Jay Chou, G.E.M., Mayday]
  tracks: |
    遇見 | 2003 | The Moment | 2 | hopeful | love
    天黑黑 | 2000 | Yan Zi | 2 | nostalgic | growing up
    我懷念的 | 2007 | 逆光 | 2 | sad | heartbreak
