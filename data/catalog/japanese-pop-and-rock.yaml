- name: Hikaru Utada
  aliases: [宇多田ヒカル, Utada Hikaru]
  country: JP
  language: ja
  voice: female
  fame: 4
  genres: [j-pop, r&b, pop]
  moods: [bittersweet, smooth]
  sound: a tremulous voice bringing R&B intimacy to Japanese pop
  kin: [Sheena Ringo, Fujii Kaze, Kenshi Yonezu, Yumi Matsutoya, Perfume, Rina Sawayama, Taeko Onuki, Yerin Baek]
  beyond: [Ayumi Hamasaki]
  tracks: |
    First Love | 1999 | First Love | 2 | bittersweet, tender | heartbreak
    Automatic | 1998 | First Love | 3 | groovy, romantic | love
    One Last Kiss | 2021 | BADモード | 3 | bittersweet, danceable | farewell | from Evangelion: 3.0+1.0 Thrice Upon a Time
    Simple and Clean | 2002 | | 3 | dreamy, uplifting | love | language en; from Kingdom Hearts
    Somewhere Near Marseilles | 2022 | BADモード | 3 | hypnotic, danceable | travel | deep
    Flavor Of Life | 2007 | HEART STATION | 2 | bittersweet, lush | longing
    traveling | 2001 | DEEP RIVER | 4 | danceable, euphoric | travel
- name: YOASOBI
  aliases: [ヨアソビ]
  country: JP
  language: ja
  voice: female
  fame: 4
  genres: [j-pop, electropop, pop]
  moods: [energetic, bittersweet]
  instruments: [piano]
  sound: short stories turned into breathless, piano-racing pop
  kin: [Yorushika, Ado, Kenshi Yonezu, Official HIGE DANdism, LiSA, King Gnu, Kinoko Teikoku, ZUTOMAYO]
  tracks: |
    Idol | 2023 | THE BOOK 3 | 5 | energetic, playful | identity | from Oshi no Ko
    Yoru ni Kakeru | 2019 | THE BOOK | 5 | bittersweet, danceable | death, night
    Gunjou | 2020 | THE BOOK | 4 | uplifting, anthemic | perseverance
    Kaibutsu | 2021 | THE BOOK 2 | 5 | dark, energetic | identity | from Beastars
    Tabun | 2020 | THE BOOK | 3 | bittersweet, mellow | heartbreak
- name: Kenshi Yonezu
  aliases: [米津玄師]
  country: JP
  language: ja
  voice: male
  fame: 4
  genres: [j-pop, pop rock, j-rock]
  moods: [bittersweet, quirky]
  sound: a former Vocaloid producer's crooked hooks and grieving ballads
  kin: [King Gnu, Official HIGE DANdism, YOASOBI, RADWIMPS, Fujii Kaze, Yorushika, Hikaru Utada, Kinoko Teikoku]
  tracks: |
    Lemon | 2018 | STRAY SHEEP | 3 | sad, passionate | grief | from Unnatural
    KICK BACK | 2022 | LOST CORNER | 5 | aggressive, quirky | | from Chainsaw Man
    Peace Sign | 2017 | BOOTLEG | 5 | uplifting, anthemic | perseverance | from My Hero Academia
    Spinning Globe | 2023 | LOST CORNER | 2 | reflective, tender | growing up | from The Boy and the Heron
- name: Ado
  aliases: [アド]
  country: JP
  language: ja
  voice: female
  fame: 4
  genres: [j-pop, j-rock, electropop]
  moods: [energetic, aggressive]
  sound: growls, shrieks and operatic leaps from a faceless singer
  kin: [YOASOBI, LiSA, Sheena Ringo, Kenshi Yonezu, Yorushika, King Gnu, Kinoko Teikoku, ZUTOMAYO]
  tracks: |
    Usseewa | 2020 | Kyogen | 5 | angry, rebellious | work
    New Genesis | 2022 | | 5 | euphoric, anthemic | freedom | from One Piece Film: Red
    Show | 2023 | Zanmu | 5 | danceable, energetic | party
    Odo | 2021 | Kyogen | 5 | danceable, confident | dancing
- name: Fujii Kaze
  aliases: [藤井風]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-pop, r&b, soul]
  moods: [smooth, groovy]
  instruments: [piano]
  sound: loose, soulful piano pop with a serene spiritual bent
  kin: [Hikaru Utada, Kenshi Yonezu, King Gnu, Official HIGE DANdism, Sheena Ringo, Tatsuro Yamashita, Vaundy]
  tracks: |
    Shinunoga E-Wa | 2020 | HELP EVER HURT NEVER | 3 | sensual, smooth | love
    Matsuri | 2022 | LOVE ALL SERVE ALL | 3 | groovy, uplifting
    Kirari | 2021 | LOVE ALL SERVE ALL | 4 | sunny, danceable | love
- name: Perfume
  aliases: [パフューム]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, electropop, dance-pop, idol pop]
  moods: [danceable, euphoric]
  instruments: [synthesizer]
  sound: three processed voices gliding over gleaming electro-house
  kin: [Kyary Pamyu Pamyu, sakanaction, Pizzicato Five, f(x), YOASOBI, Yellow Magic Orchestra, capsule]
  tracks: |
    Polyrhythm | 2007 | GAME | 4 | euphoric, danceable | love
    Chocolate Disco | 2007 | GAME | 5 | happy, danceable | love
    FLASH | 2016 | COSMIC EXPLORER | 4 | energetic, danceable
- name: Kyary Pamyu Pamyu
  aliases: [きゃりーぱみゅぱみゅ]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, electropop, bubblegum pop]
  moods: [playful, quirky]
  sound: toy-box Harajuku electropop with nonsense chants
  kin: [Perfume, Pizzicato Five, Kero Kero Bonito, YOASOBI, Cornelius, TWICE, capsule]
  tracks: |
    PONPONPON | 2011 | Moshi Moshi Harajuku | 5 | playful, happy
    Fashion Monster | 2012 | Nanda Collection | 5 | quirky, energetic | freedom, halloween
    Ninja Re Bang Bang | 2013 | Nanda Collection | 4 | playful, danceable
- name: Sheena Ringo
  aliases: [椎名林檎, Shiina Ringo]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-rock, art pop, j-pop]
  moods: [passionate, complex]
  sound: rolled-r snarls across grunge, cabaret and big-band jazz
  kin: [Hikaru Utada, Number Girl, Ado, King Gnu, Kinoko Teikoku, Fujii Kaze]
  beyond: [Tokyo Jihen]
  tracks: |
    Marunouchi Sadistic | 1999 | Muzai Moratorium | 3 | groovy, confident | city
    Honnou | 1999 | Shouso Strip | 4 | raw, sensual | desire
    Kabukicho no Joou | 1998 | Muzai Moratorium | 3 | raw, confident | city, storytelling
- name: LiSA
  aliases: [織部里沙]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, j-rock, pop rock, anime]
  moods: [energetic, anthemic]
  sound: full-throttle anime themes belted with punk grit
  kin: [Ado, YOASOBI, ONE OK ROCK, ASIAN KUNG-FU GENERATION, RADWIMPS, L'Arc-en-Ciel]
  beyond: [Aimer]
  tracks: |
    Gurenge | 2019 | LEO-NiNE | 5 | anthemic, energetic | perseverance | from Demon Slayer
    homura | 2020 | | 2 | sad, epic | farewell | from Demon Slayer: Mugen Train
    crossing field | 2012 | LANDSPACE | 5 | energetic, uplifting | | from Sword Art Online
- name: Official HIGE DANdism
  aliases: [Official髭男dism, Higedan]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-pop, pop rock]
  moods: [uplifting, passionate]
  instruments: [piano]
  sound: soaring high-tenor piano pop full of key changes
  kin: [King Gnu, Kenshi Yonezu, Fujii Kaze, YOASOBI, RADWIMPS, Yorushika]
  beyond: [Mrs. GREEN APPLE]
  tracks: |
    Pretender | 2019 | Traveler | 3 | bittersweet, passionate | heartbreak
    Mixed Nuts | 2022 | Rejoice | 5 | energetic, playful | family | from Spy x Family
    Cry Baby | 2021 | Editorial | 4 | passionate, complex | perseverance | from Tokyo Revengers
- name: King Gnu
  aliases: [キングヌー]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, j-pop, alternative rock]
  moods: [groovy, passionate]
  sound: choirboy falsetto and megaphone growl over dense, funky rock
  kin: [Kenshi Yonezu, Official HIGE DANdism, Sheena Ringo, Fujii Kaze, sakanaction, RADWIMPS, Vaundy]
  tracks: |
    Hakujitsu | 2019 | CEREMONY | 3 | melancholic, groovy
    SPECIALZ | 2023 | THE GREATEST UNKNOWN | 4 | dark, groovy | | from Jujutsu Kaisen
    Ichizu | 2021 | THE GREATEST UNKNOWN | 5 | energetic, tense | love | from Jujutsu Kaisen 0
- name: RADWIMPS
  aliases: [ラッドウィンプス]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, alternative rock, pop rock]
  moods: [uplifting, bittersweet]
  sound: wordy, nimble rock that soundtracks Makoto Shinkai's skies
  kin: [ASIAN KUNG-FU GENERATION, ONE OK ROCK, Kenshi Yonezu, Yorushika, sakanaction, Official HIGE DANdism]
  beyond: [BUMP OF CHICKEN]
  tracks: |
    Zenzenzense | 2016 | Your Name. | 5 | euphoric, energetic | love | from Your Name
    Sparkle | 2016 | Your Name. | 3 | cinematic, bittersweet | love | from Your Name
    Nandemonaiya | 2016 | Your Name. | 2 | tender, bittersweet | longing | from Your Name
    Suzume | 2022 | Suzume | 2 | ethereal, cinematic | | with Toaka; voice female; from Suzume
- name: ONE OK ROCK
  aliases: [ワンオクロック]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, alternative rock, post-hardcore]
  moods: [anthemic, energetic]
  sound: bilingual arena emo with a huge, clean tenor
  kin: [RADWIMPS, LiSA, ASIAN KUNG-FU GENERATION, Linkin Park, L'Arc-en-Ciel, X JAPAN]
  beyond: [MY FIRST STORY]
  tracks: |
    The Beginning | 2012 | Jinsei x Boku = | 5 | anthemic, passionate | perseverance | from Rurouni Kenshin
    Wherever you are | 2010 | Niche Syndrome | 2 | romantic, tender | love
    We are | 2017 | Ambitions | 4 | anthemic, uplifting | self-belief
- name: ASIAN KUNG-FU GENERATION
  aliases: [アジカン, Ajikan]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, alternative rock, power pop]
  moods: [energetic, anthemic]
  sound: hoarse, bespectacled power pop with surging octave guitars
  kin: [the pillows, Number Girl, RADWIMPS, Weezer, sakanaction, ONE OK ROCK]
  beyond: [ELLEGARDEN]
  tracks: |
    Haruka Kanata | 2002 | Houkai Amplifier | 5 | energetic, raw | perseverance | from Naruto
    Rewrite | 2004 | Sol-fa | 5 | anthemic, energetic | | from Fullmetal Alchemist
    Re:Re: | 2004 | Sol-fa | 4 | bittersweet, energetic | longing | from Erased
    Solanin | 2010 | Magic Disk | 4 | bittersweet, anthemic | farewell
- name: the pillows
  aliases: [ザ・ピロウズ]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, alternative rock, power pop]
  moods: [energetic, nostalgic]
  sound: scrappy Pixies-loving guitar pop for adolescent outsiders
  kin: [ASIAN KUNG-FU GENERATION, Number Girl, Pixies, Weezer, RADWIMPS, Kinoko Teikoku, Supercar]
  tracks: |
    Ride on Shooting Star | 2000 | | 4 | energetic, quirky | | from FLCL
    Last Dinosaur | 1999 | Happy Bivouac | 5 | energetic, uplifting | | from FLCL
    Hybrid Rainbow | 1997 | Little Busters | 4 | anthemic, bittersweet | perseverance | from FLCL
- name: X JAPAN
  aliases: [エックス・ジャパン]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, visual kei, power metal]
  moods: [epic, passionate]
  instruments: [piano, electric guitar]
  sound: breakneck symphonic metal and weeping piano ballads
  kin: [L'Arc-en-Ciel, Helloween, ONE OK ROCK, Beyond, BABYMETAL, LiSA, LUNA SEA, BUCK-TICK]
  tracks: |
    Kurenai | 1988 | Vanishing Vision | 5 | epic, aggressive | heartbreak
    Endless Rain | 1989 | Blue Blood | 2 | sad, epic | rain, heartbreak
    Rusty Nail | 1994 | Dahlia | 4 | anthemic, passionate | heartbreak
- name: L'Arc-en-Ciel
  aliases: [ラルク アン シエル, L'Arc~en~Ciel]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, alternative rock, pop rock, visual kei]
  moods: [energetic, passionate]
  sound: swooping gothic vocals over restless, melodic bass
  kin: [X JAPAN, ASIAN KUNG-FU GENERATION, ONE OK ROCK, LiSA, the pillows, LUNA SEA]
  beyond: [GLAY]
  tracks: |
    READY STEADY GO | 2004 | SMILE | 5 | energetic, uplifting | | from Fullmetal Alchemist
    Driver's High | 1999 | ark | 5 | euphoric, energetic | road | from Great Teacher Onizuka
    HONEY | 1998 | ray | 4 | energetic, passionate | love
- name: Yorushika
  aliases: [ヨルシカ]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, j-rock, pop rock]
  moods: [bittersweet, energetic]
  sound: bookish songs of lost summers over darting guitar
  kin: [YOASOBI, Kenshi Yonezu, RADWIMPS, Ado, Kinoko Teikoku, Official HIGE DANdism, ZUTOMAYO]
  tracks: |
    Just a Sunny Day for You | 2018 | | 4 | nostalgic, bittersweet | summer
    That's Why I Gave Up on Music | 2019 | | 5 | passionate, bittersweet | music
    Ghost in a Flower | 2020 | Plagiarism | 3 | nostalgic, dreamy | summer | from A Whisker Away
- name: sakanaction
  aliases: [サカナクション]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, dance-rock, synth-pop]
  moods: [danceable, nocturnal]
  sound: literary night-time rock that swells into techno choruses
  kin: [King Gnu, Perfume, ASIAN KUNG-FU GENERATION, Cornelius, RADWIMPS, Fishmans, Supercar]
  tracks: |
    Shin Takarajima | 2015 | 834.194 | 4 | danceable, uplifting | | from Bakuman
    Wasurerarenaino | 2019 | 834.194 | 3 | groovy, nostalgic
    Aruku Around | 2010 | kikUUiki | 4 | danceable, nocturnal | night
- name: Number Girl
  aliases: [ナンバーガール]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [j-rock, post-hardcore, noise rock]
  moods: [raw, noisy]
  sound: razor Telecasters and screamed visions of city youth
  kin: [ASIAN KUNG-FU GENERATION, the pillows, Pixies, Kinoko Teikoku, Sheena Ringo, Hüsker Dü]
  beyond: [Zazen Boys]
  tracks: |
    Toumei Shoujo | 1999 | School Girl Distortional Addict | 5 | raw, energetic | summer
    Omoide in My Head | 1997 | School Girl Bye Bye | 5 | noisy, nostalgic
    Num-Ami-Dabutz | 2002 | Num-Heavymetallic | 5 | aggressive, complex | city
- name: Fishmans
  aliases: [フィッシュマンズ]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [dream pop, dub, neo-psychedelia]
  moods: [dreamy, hypnotic]
  sound: a childlike wail adrift on long, twilit dub grooves
  kin: [Lamp, Cornelius, Mid-Air Thief, Kinoko Teikoku, Haruomi Hosono, Sunset Rollercoaster, Ichiko Aoba]
  tracks: |
    Night Cruising | 1995 | Kuchu Camp | 2 | nocturnal, dreamy | night
    Long Season | 1996 | Long Season | 3 | hypnotic, psychedelic
    Baby Blue | 1996 | Kuchu Camp | 2 | bittersweet, dreamy | love
    Ikareta Baby | 1993 | Neo Yankees' Holiday | 2 | warm, romantic | love
- name: Lamp
  aliases: [ランプ]
  country: JP
  language: ja
  voice: mixed
  fame: 2
  genres: [shibuya-kei, bossa nova, indie pop]
  moods: [dreamy, nostalgic]
  sound: whispered duets through winding Brazilian chord changes
  kin: [Ichiko Aoba, Taeko Onuki, Fishmans, Pizzicato Five, Lô Borges, wave to earth, Happy End]
  tracks: |
    Yume Utsutsu | 2008 | Lamp Genso | 3 | dreamy, lush
    For Lovers | 2004 | For Lovers | 1 | tender, romantic | love
    Last Train at 25 O'Clock | 2004 | For Lovers | 3 | nocturnal, smooth | night
- name: Ichiko Aoba
  aliases: [青葉市子]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [folk, chamber folk, singer-songwriter]
  moods: [ethereal, calm]
  instruments: [acoustic guitar]
  sound: breath-soft dream songs on a classical guitar
  kin: [Lamp, Vashti Bunyan, Taeko Onuki, Haruomi Hosono, Mid-Air Thief, Silvana Estrada, Jessica Pratt]
  tracks: |
    Dawn in the Adan | 2020 | Windswept Adan | 2 | ethereal, tender | nature
    Asleep Among Endives | 2021 | | 1 | calm, tender
    Porcelain | 2020 | Windswept Adan | 2 | dreamy, lush | sea
- name: Kinoko Teikoku
  aliases: [きのこ帝国]
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [shoegaze, j-rock, dream pop]
  moods: [melancholic, dreamy]
  sound: a clear, aching voice inside towering guitar haze
  kin: [Number Girl, Fishmans, Sheena Ringo, Say Sue Me, Yorushika]
  beyond: [MASS OF THE FERMENTING DREGS, Hitsujibungaku]
  tracks: |
    Chronostasis | 2014 | Fake World Wonderland | 2 | nocturnal, mellow | night
    Tokyo | 2014 | Fake World Wonderland | 3 | passionate, bittersweet | city, love
    Umi to Hanataba | 2013 | Long Good Bye | 4 | noisy, melancholic | farewell
- name: Cornelius
  aliases: [コーネリアス]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [shibuya-kei, electronic, art pop]
  moods: [playful, quirky]
  sound: pinpoint stereo collages of guitar, water and chopped harmonies
  kin: [Pizzicato Five, Fishmans, Haruomi Hosono, Stereolab, Mid-Air Thief, Lamp, Flipper's Guitar]
  tracks: |
    Drop | 2001 | Point | 3 | dreamy, playful | nature
    Star Fruits Surf Rider | 1997 | Fantasma | 4 | dreamy, energetic
    If You're Here | 2017 | Mellow Waves | 2 | mellow, tender | longing
- name: Pizzicato Five
  aliases: [ピチカート・ファイヴ]
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [shibuya-kei, j-pop, lounge]
  moods: [playful, happy]
  sound: sixties jet-set glamour sampled into go-go dance pop
  kin: [Cornelius, Lamp, Saint Etienne, Perfume, France Gall, Kyary Pamyu Pamyu, Flipper's Guitar]
  tracks: |
    Twiggy Twiggy | 1991 | This Year's Girl | 4 | playful, danceable
    The Night Is Still Young | 1993 | | 4 | happy, danceable | city, night
    Baby Love Child | 1991 | This Year's Girl | 2 | mellow, romantic | love
- name: Tatsuro Yamashita
  aliases: [山下達郎]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [city pop, j-pop, funk]
  moods: [sunny, smooth]
  sound: glittering rhythm guitar and one-man Beach Boys harmonies
  kin: [Mariya Takeuchi, Toshiki Kadomatsu, Taeko Onuki, Anri, Hiroshi Sato, Masayoshi Takanaka, Eiichi Ohtaki]
  tracks: |
    Sparkle | 1982 | For You | 4 | sunny, groovy | summer
    Ride on Time | 1980 | Ride on Time | 4 | uplifting, groovy
    Christmas Eve | 1983 | Melodies | 3 | bittersweet, lush | christmas, longing
    Magic Ways | 1984 | Big Wave | 3 | sunny, smooth | love | language en
- name: Mariya Takeuchi
  aliases: [竹内まりや]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [city pop, j-pop]
  moods: [bittersweet, smooth]
  sound: warm alto tales of city heartbreak over immaculate disco
  kin: [Tatsuro Yamashita, Miki Matsubara, Anri, Yumi Matsutoya, Taeko Onuki, Junko Ohashi, Tomoko Aran]
  tracks: |
    Plastic Love | 1984 | Variety | 3 | groovy, bittersweet, nocturnal | heartbreak, city
    September | 1979 | Love Songs | 3 | sunny, bittersweet | autumn, heartbreak
    Eki | 1987 | Request | 2 | melancholic, nostalgic | heartbreak
- name: Anri
  aliases: [杏里]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [city pop, j-pop, disco]
  moods: [sunny, danceable]
  sound: seaside boogie with bright horns and an open-top breeze
  kin: [Toshiki Kadomatsu, Mariya Takeuchi, Miki Matsubara, Junko Ohashi, Tomoko Aran, Tatsuro Yamashita]
  beyond: [Meiko Nakahara]
  tracks: |
    Remember Summer Days | 1983 | | 3 | nostalgic, groovy | summer
    Last Summer Whisper | 1982 | Heaven Beach | 2 | smooth, bittersweet | summer
    Cat's Eye | 1983 | Timely!! | 4 | danceable, energetic | | from Cat's Eye
- name: Miki Matsubara
  aliases: [松原みき]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [city pop, j-pop]
  moods: [nocturnal, bittersweet]
  sound: jazz-club poise on late-night disco pleas
  kin: [Mariya Takeuchi, Anri, Junko Ohashi, Tomoko Aran, Taeko Onuki, Yumi Matsutoya, Tatsuro Yamashita]
  tracks: |
    Mayonaka no Door / Stay With Me | 1979 | Pocket Park | 4 | groovy, bittersweet | longing, night
    Neat na Gogo San-ji | 1981 | Cupid | 4 | sunny, groovy
    Jazzy Night | 1980 | Who Are You? | 3 | nocturnal, smooth | night
- name: Taeko Onuki
  aliases: [大貫妙子, Taeko Ohnuki]
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [city pop, j-pop, jazz fusion]
  moods: [mellow, dreamy]
  sound: a cool, glassy voice over fusion grooves and French elegance
  kin: [Yumi Matsutoya, Tatsuro Yamashita, Haruomi Hosono, Lamp, Mariya Takeuchi, Hiroshi Sato]
  beyond: [Akiko Yano]
  tracks: |
    4:00 A.M. | 1978 | Mignonne | 3 | nocturnal, groovy | night
    Tokai | 1977 | Sunshower | 3 | smooth, groovy | city
    Summer Connection | 1977 | Sunshower | 4 | sunny, groovy | summer
- name: Toshiki Kadomatsu
  aliases: [角松敏生]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [city pop, funk, j-pop]
  moods: [groovy, smooth]
  sound: slap-bass boogie for coast roads and neon expressways
  kin: [Tatsuro Yamashita, Anri, Hiroshi Sato, Masayoshi Takanaka, Tomoko Aran, Junko Ohashi, Casiopea]
  tracks: |
    Airport Lady | 1984 | After 5 Clash | 4 | groovy, sunny | travel
    If You Wanna Dance Tonight | 1984 | After 5 Clash | 4 | danceable, nocturnal | dancing
    Sea Line | 1987 | Sea Is a Lady | 4 | sunny, uplifting | | instrumental
- name: Tomoko Aran
  aliases: [亜蘭知子]
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [city pop, synth-pop, funk]
  moods: [nocturnal, dreamy]
  sound: chilly synth funk for Tokyo after midnight
  kin: [Miki Matsubara, Anri, Junko Ohashi, Mariya Takeuchi, Toshiki Kadomatsu, Hiroshi Sato, Taeko Onuki]
  tracks: |
    Midnight Pretenders | 1983 | Fuyü-Kükan | 2 | nocturnal, dreamy | longing
    I'm in Love | 1983 | Fuyü-Kükan | 3 | groovy, romantic | love
- name: Junko Ohashi
  aliases: [大橋純子]
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [city pop, soul, disco]
  moods: [groovy, passionate]
  sound: a big soul voice soaring over sophisticated disco
  kin: [Miki Matsubara, Anri, Tomoko Aran, Mariya Takeuchi, Toshiki Kadomatsu, Tatsuro Yamashita]
  beyond: [Minako Yoshida]
  tracks: |
    Telephone Number | 1981 | Tea for Tears | 3 | groovy, romantic | love
    I Love You So | 1983 | Point Zero | 3 | smooth, romantic | love
    Silhouette Romance | 1981 | | 2 | romantic, lush | love
- name: Yumi Matsutoya
  aliases: [松任谷由実, Yumi Arai, 荒井由実, Yuming]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, city pop, singer-songwriter]
  moods: [nostalgic, warm]
  sound: plain-voiced, harmonically rich snapshots of passing youth
  kin: [Taeko Onuki, Mariya Takeuchi, Happy End, Tatsuro Yamashita, Haruomi Hosono, Hikaru Utada, Carole King]
  tracks: |
    Hikoukigumo | 1973 | Hikoukigumo | 2 | bittersweet, tender | death | from The Wind Rises
    Rouge no Dengon | 1975 | Cobalt Hour | 4 | playful, sunny | travel | from Kiki's Delivery Service
    Haru yo, Koi | 1994 | The Dancing Sun | 2 | nostalgic, hopeful | spring
- name: Haruomi Hosono
  aliases: [細野晴臣]
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [city pop, exotica, electronic]
  moods: [mellow, quirky]
  sound: a droll wanderer through Americana, tropical pastiche and synths
  kin: [Happy End, Taeko Onuki, Cornelius, Hiroshi Sato, Mac DeMarco, Tatsuro Yamashita, Yellow Magic Orchestra]
  tracks: |
    Sports Men | 1982 | Philharmony | 3 | playful, quirky | | language en
    Bara to Yajuu | 1973 | Hosono House | 3 | groovy, mellow
    Honey Moon | 1975 | Tropical Dandy | 2 | dreamy, warm | love
- name: Happy End
  aliases: [はっぴいえんど]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [folk rock, j-rock]
  moods: [mellow, nostalgic]
  sound: easygoing folk rock that proved Japanese could carry it
  kin: [Haruomi Hosono, Yumi Matsutoya, Tatsuro Yamashita, Buffalo Springfield, Lamp, Taeko Onuki, Eiichi Ohtaki]
  tracks: |
    Kaze wo Atsumete | 1971 | Kazemachi Roman | 2 | warm, nostalgic | city | from Lost in Translation
    Natsu Nandesu | 1971 | Kazemachi Roman | 2 | mellow, calm | summer
    Haikara Hakuchi | 1971 | Kazemachi Roman | 4 | groovy, playful
- name: Hiroshi Sato
  aliases: [佐藤博]
  country: JP
  language: en
  voice: mixed
  fame: 1
  genres: [city pop, synth-pop, jazz fusion]
  moods: [smooth, dreamy]
  instruments: [synthesizer]
  sound: aquatic keyboards and drum machines in soft-focus soul
  kin: [Tatsuro Yamashita, Toshiki Kadomatsu, Haruomi Hosono, Taeko Onuki, Masayoshi Takanaka, Tomoko Aran, Sunset Rollercoaster]
  tracks: |
    Say Goodbye | 1982 | Awakening | 3 | smooth, bittersweet | farewell
    Blue and Moody Music | 1982 | Awakening | 2 | nocturnal, smooth | music
    Only a Love Affair | 1982 | Awakening | 2 | smooth, romantic | love
- name: ZUTOMAYO
  aliases: [ずっと真夜中でいいのに。]
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, j-rock, funk rock]
  moods: [energetic, groovy]
  sound: slap bass and racing piano under quicksilver vocals
  kin: [Yorushika, YOASOBI, Ado, Sheena Ringo, Kenshi Yonezu, tricot]
  tracks: |
    秒針を噛む | 2018 | 正しい偽りからの起床 | 4 | passionate,energetic
    残機 | 2022 | 沈香学 | 5 | energetic,groovy | | from Chainsaw Man
    お勉強しといてよ | 2020 | 朗らかな皮膚とて不服 | 4 | groovy,playful
- name: "DECO*27"
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, vocaloid, j-rock]
  moods: [energetic, playful]
  sound: lovesick wordplay for a synthetic voice over punchy guitars
  kin: [wowaka, Kikuo, Hatsune Miku, YOASOBI, Ado, Kenshi Yonezu, ZUTOMAYO]
  beyond: [PinocchioP]
  tracks: |
    Ghost Rule | 2016 | GHOST | 5 | energetic | | with Hatsune Miku
    The Vampire | 2021 | MANNEQUIN | 4 | playful | desire | with Hatsune Miku
    Rabbit Hole | 2023 | | 5 | playful | desire | with Hatsune Miku
- name: wowaka
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [j-pop, vocaloid, j-rock]
  moods: [energetic, tense]
  sound: breathless, inhumanly fast songs about girls in crisis
  kin: ["DECO*27", Hatsune Miku, Kenshi Yonezu, Kikuo, Number Girl, ZUTOMAYO]
  beyond: [PinocchioP]
  tracks: |
    Rolling Girl | 2010 | Unhappy Refrain | 5 | tense | mental health | with Hatsune Miku
    World's End Dancehall | 2010 | Unhappy Refrain | 5 | energetic | dancing | with Hatsune Miku
    Unknown Mother-Goose | 2017 | | 5 | passionate | | with Hatsune Miku
- name: Kikuo
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [j-pop, vocaloid, art pop]
  moods: [eerie, quirky]
  sound: toy-box waltzes that hide horrible stories
  kin: [wowaka, "DECO*27", Hatsune Miku, Susumu Hirasawa, Kyary Pamyu Pamyu, Ado]
  beyond: [PinocchioP]
  tracks: |
    Aishite Aishite Aishite | 2013 | Kikuo Miku 3 | 4 | eerie | longing | with Hatsune Miku
    Kimi wa Dekinai Ko | 2013 | Kikuo Miku 3 | 4 | dark, quirky | | with Hatsune Miku
    Gomenne Gomenne | | | 4 | dark | | with Hatsune Miku; explicit
- name: Hatsune Miku
  aliases: [初音ミク]
  country: JP
  language: ja
  voice: female
  fame: 4
  genres: [j-pop, vocaloid, electropop]
  moods: [energetic, quirky]
  sound: a synthesised soprano lent to thousands of bedroom producers
  kin: ["DECO*27", wowaka, Kikuo, Perfume, Kyary Pamyu Pamyu, YOASOBI, Ado]
  tracks: |
    World is Mine | 2008 | supercell | 4 | playful | love | with ryo
    Senbonzakura | 2011 | | 5 | energetic | history | with Kurousa-P
    Tell Your World | 2012 | | 4 | uplifting | technology | with livetune
- name: Vaundy
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-pop, j-rock]
  moods: [groovy, anthemic]
  sound: style-hopping art-school pop with a loose, soulful voice
  kin: [Fujii Kaze, King Gnu, Kenshi Yonezu, Official HIGE DANdism, YOASOBI, sakanaction, Yorushika]
  tracks: |
    Odoriko | 2021 | replica | 3 | dreamy | love
    Kaiju no Hanauta | 2020 | strobo | 5 | anthemic
    Tokyo Flash | 2019 | strobo | 3 | groovy | city
- name: capsule
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [j-pop, electro house, shibuya-kei]
  moods: [danceable, playful]
  sound: boutique lounge pop that turned into blaring electro
  kin: [Perfume, Kyary Pamyu Pamyu, Pizzicato Five, Cornelius, Daft Punk, Justice, Flipper's Guitar]
  tracks: |
    JUMPER | 2008 | MORE! MORE! MORE! | 5 | danceable
    Sugarless GiRL | 2007 | Sugarless GiRL | 4 | euphoric
    Starry Sky | 2006 | Sugarless GiRL | 4 | euphoric
- name: Supercar
  country: JP
  language: ja
  voice: mixed
  fame: 2
  genres: [j-rock, indie rock, shoegaze, indietronica]
  moods: [dreamy, nostalgic]
  sound: boy-girl fuzz pop dissolving into electronics
  kin: [Number Girl, Kinoko Teikoku, the pillows, sakanaction, Fishmans, Ride, Cornelius]
  tracks: |
    YUMEGIWA LAST BOY | 2001 | HIGHVISION | 4 | euphoric
    STORYWRITER | 2002 | HIGHVISION | 4 | uplifting | | from Eureka Seven
    Lucky | 1997 | Three Out Change | 3 | bittersweet
- name: LUNA SEA
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, visual kei, gothic rock]
  moods: [passionate, dark]
  sound: chiming gothic guitars under a swooning croon
  kin: [X JAPAN, L'Arc-en-Ciel, BUCK-TICK, DIR EN GREY, The Mission, The Cure]
  beyond: [MALICE MIZER]
  tracks: |
    ROSIER | 1994 | MOTHER | 5 | passionate
    I for You | 1998 | SHINE | 2 | romantic | love
    STORM | 1998 | SHINE | 4 | energetic
- name: DIR EN GREY
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [metal, visual kei, avant-garde metal]
  moods: [dark, aggressive]
  sound: shrieks, gutturals and hymn-like highs about pain
  kin: [the GazettE, LUNA SEA, X JAPAN, BUCK-TICK, Deftones, Korn]
  beyond: [MALICE MIZER]
  tracks: |
    The Final | 2004 | Withering to death. | 4 | dark | death
    Obscure | 2003 | Vulgar | 5 | aggressive | | explicit
    Vinushka | 2008 | Uroboros | 4 | epic, dark | war
- name: the GazettE
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-rock, visual kei, alternative metal]
  moods: [heavy, dark]
  sound: couture gloom with down-tuned riffs and velvet choruses
  kin: [DIR EN GREY, LUNA SEA, X JAPAN, L'Arc-en-Ciel, BUCK-TICK, Slipknot]
  beyond: [MALICE MIZER]
  tracks: |
    Filth in the Beauty | 2006 | Stacked Rubbish | 5 | aggressive | | explicit
    Cassis | 2005 | NIL | 2 | sad | love
    SHIVER | 2010 | TOXIC | 4 | passionate | | from Black Butler
- name: BUCK-TICK
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [j-rock, visual kei, gothic rock]
  moods: [dark, sensual]
  sound: decadent baritone romance over noisy new wave
  kin: [LUNA SEA, X JAPAN, Bauhaus, DIR EN GREY, Depeche Mode, L'Arc-en-Ciel]
  beyond: [MALICE MIZER]
  tracks: |
    Dress | 1993 | darker than darkness -style 93- | 2 | dark, romantic
    Aku no Hana | 1990 | Aku no Hana | 4 | dark
    JUST ONE MORE KISS | 1988 | TABOO | 4 | romantic | love
- name: Flipper's Guitar
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [j-pop, shibuya-kei, jangle pop]
  moods: [sunny, playful]
  sound: record-collector pop in striped shirts and berets
  kin: [Cornelius, Pizzicato Five, Orange Juice, Aztec Camera, Lamp, The Style Council, capsule]
  tracks: |
    Young, Alive, in Love | 1990 | Camera Talk | 4 | playful | love
    Camera! Camera! Camera! | 1990 | Camera Talk | 4 | sunny
    Groove Tube | 1991 | Doctor Head's World Tower | 4 | groovy
- name: Eiichi Ohtaki
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [j-pop, city pop]
  moods: [sunny, nostalgic]
  sound: poolside melancholy on a Wall of Sound
  kin: [Tatsuro Yamashita, Happy End, Haruomi Hosono, Mariya Takeuchi, Yumi Matsutoya, The Beach Boys, Taeko Onuki]
  tracks: |
    Kimi wa Tennenshoku | 1981 | A Long Vacation | 4 | sunny, nostalgic | longing
    Koi Suru Karen | 1981 | A Long Vacation | 3 | bittersweet | heartbreak
    Shiawase na Ketsumatsu | 1997 | | 2 | romantic | love
- name: Hibari Misora
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [kayōkyoku, enka]
  moods: [passionate, nostalgic]
  sound: the deep, sobbing voice of post-war Japan
  kin: [Sayuri Ishikawa, Meiko Kaji, Teresa Teng, Kyu Sakamoto, Yumi Matsutoya, Édith Piaf, Amália Rodrigues]
  tracks: |
    Kawa no Nagare no Yō ni | 1989 | | 2 | reflective
    Kanashii Sake | 1966 | | 1 | sad | drinking
    Ringo Oiwake | 1952 | | 1 | nostalgic | home
- name: Sayuri Ishikawa
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [kayōkyoku, enka]
  moods: [passionate, melancholic]
  sound: kimono-clad dramas of snowy straits and jealous love
  kin: [Hibari Misora, Meiko Kaji, Teresa Teng, Kyu Sakamoto, Sheena Ringo, Yumi Matsutoya]
  tracks: |
    Tsugaru Kaikyō Fuyugeshiki | 1977 | | 2 | sad | winter
    Amagi-goe | 1986 | | 3 | passionate | desire
- name: Meiko Kaji
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [kayōkyoku, enka]
  moods: [melancholic, cinematic]
  sound: icy ballads of vengeance from seventies cinema
  kin: [Hibari Misora, Sayuri Ishikawa, Teresa Teng, Nancy Sinatra, Sheena Ringo, Ennio Morricone]
  tracks: |
    The Flower of Carnage | 1973 | | 2 | melancholic | revenge | from Lady Snowblood
    Urami Bushi | 1972 | | 2 | dark | revenge
- name: Kyu Sakamoto
  country: JP
  language: ja
  voice: male
  fame: 3
  genres: [kayōkyoku, traditional pop]
  moods: [warm, bittersweet]
  sound: a whistling, smiling tenor holding back tears
  kin: [Hibari Misora, Teresa Teng, Eiichi Ohtaki, Sayuri Ishikawa, Ricky Nelson, Perry Como]
  tracks: |
    Sukiyaki | 1961 | | 3 | bittersweet | loneliness
    Miagete Goran Yoru no Hoshi o | 1963 | | 1 | tender | night
    Ashita ga Arusa | 1963 | | 3 | hopeful
