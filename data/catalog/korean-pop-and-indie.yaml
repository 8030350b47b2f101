- name: BTS
  aliases: [방탄소년단, Bangtan Boys]
  country: KR
  language: ko
  voice: male
  fame: 5
  genres: [k-pop, pop, hip hop, boy band]
  moods: [energetic, uplifting]
  sound: seven voices mixing hard rap with consoling stadium pop
  kin: [TOMORROW X TOGETHER, SEVENTEEN, Stray Kids, EXO, BIGBANG, BLACKPINK, SHINee, Epik High, OnlyOneOf, A.C.E, Balming Tiger]
  tracks: |
    Dynamite | 2020 | BE | 4 | happy, danceable | dancing | language en
    Butter | 2021 | | 4 | confident, danceable | desire | language en
    Boy With Luv | 2019 | MAP OF THE SOUL : PERSONA | 4 | happy, romantic | love | with Halsey
    Spring Day | 2017 | You Never Walk Alone | 3 | bittersweet, hopeful | longing, spring
    FAKE LOVE | 2018 | Love Yourself: Tear | 4 | dark, passionate | heartbreak
    Blood Sweat & Tears | 2016 | Wings | 4 | sensual, danceable | desire
    MIC Drop | 2017 | Love Yourself: Her | 5 | confident, aggressive | self-belief
    The Truth Untold | 2018 | Love Yourself: Tear | 1 | sad, tender | loneliness | with Steve Aoki
    134340 | 2018 | Love Yourself: Tear | 3 | groovy, melancholic | space, heartbreak | deep
    Rain | 2014 | Dark & Wild | 2 | mellow, melancholic | rain | deep
- name: BLACKPINK
  aliases: [블랙핑크]
  country: KR
  language: ko
  voice: female
  fame: 5
  genres: [k-pop, pop, dance-pop]
  moods: [confident, energetic]
  sound: swaggering rap verses and huge trap-EDM drops
  kin: [2NE1, aespa, LE SSERAFIM, TWICE, BIGBANG, Red Velvet, BTS, PURPLE KISS, Billlie]
  tracks: |
    DDU-DU DDU-DU | 2018 | SQUARE UP | 5 | confident, energetic | self-belief
    How You Like That | 2020 | THE ALBUM | 5 | confident, triumphant | revenge
    Kill This Love | 2019 | KILL THIS LOVE | 5 | anthemic, aggressive | heartbreak
    Pink Venom | 2022 | BORN PINK | 4 | confident, danceable | self-belief
    As If It's Your Last | 2017 | | 4 | euphoric, danceable | love
    Lovesick Girls | 2020 | THE ALBUM | 4 | anthemic, bittersweet | heartbreak
    STAY | 2016 | SQUARE TWO | 2 | tender, bittersweet | longing
    Hope Not | 2019 | KILL THIS LOVE | 1 | sad, tender | heartbreak | deep
- name: TWICE
  aliases: [트와이스]
  country: KR
  language: ko
  voice: female
  fame: 4
  genres: [k-pop, dance-pop, pop]
  moods: [happy, danceable]
  sound: nine bright voices and fizzing, sugar-rush choruses
  kin: [Red Velvet, Girls' Generation, LE SSERAFIM, NewJeans, BLACKPINK, LOONA, Billlie, Ladies' Code, IVE]
  tracks: |
    FANCY | 2019 | FANCY YOU | 4 | euphoric, danceable | love
    What is Love? | 2018 | What is Love? | 4 | happy, playful | love
    TT | 2016 | TWICEcoaster: LANE 1 | 4 | playful, danceable | longing
    Feel Special | 2019 | Feel Special | 4 | uplifting, danceable | friendship
    I CAN'T STOP ME | 2020 | Eyes wide open | 5 | energetic, danceable | desire
    CHEER UP | 2016 | PAGE TWO | 5 | happy, playful | love
    The Feels | 2021 | | 4 | danceable, happy | love | language en
    Merry & Happy | 2017 | Merry & Happy | 3 | happy, warm | christmas
    Rainbow | 2019 | Feel Special | 4 | uplifting,danceable | self-belief | deep
- name: NewJeans
  aliases: [뉴진스]
  country: KR
  language: ko
  voice: female
  fame: 4
  genres: [k-pop, r&b, dance-pop]
  moods: [dreamy, danceable]
  sound: soft, unforced hooks over Jersey club and UK garage
  kin: [LE SSERAFIM, Red Velvet, f(x), PinkPantheress, aespa, TWICE, LOONA, Yerin Baek]
  tracks: |
    Super Shy | 2023 | Get Up | 4 | playful, danceable | love
    Ditto | 2022 | OMG | 3 | nostalgic, dreamy | longing
    Hype Boy | 2022 | New Jeans | 4 | happy, danceable | love
    OMG | 2023 | OMG | 4 | playful, groovy | love
    Attention | 2022 | New Jeans | 3 | sunny, groovy | love
    ETA | 2023 | Get Up | 5 | energetic, danceable | friendship
    Cool With You | 2023 | Get Up | 3 | dreamy, nocturnal | love
    Hurt | 2022 | New Jeans | 2 | mellow, tender | longing | deep
- name: Stray Kids
  aliases: [스트레이 키즈, SKZ]
  country: KR
  language: ko
  voice: male
  fame: 4
  genres: [k-pop, hip hop, edm, korean hip hop]
  moods: [aggressive, energetic]
  sound: clanging self-produced beats, rapid rap and one cavernous bass voice
  kin: [BTS, SEVENTEEN, TOMORROW X TOGETHER, BIGBANG, EXO, aespa, ATEEZ, A.C.E]
  tracks: |
    God's Menu | 2020 | GO LIVE | 5 | aggressive, confident | self-belief
    MANIAC | 2022 | ODDINARY | 4 | confident, quirky | identity
    Back Door | 2020 | IN LIFE | 5 | energetic, danceable | party
    Thunderous | 2021 | NOEASY | 5 | triumphant, aggressive | self-belief
    S-Class | 2023 | 5-STAR | 5 | energetic, confident | self-belief
    LALALALA | 2023 | ROCK-STAR | 5 | energetic, anthemic | party
    Christmas EveL | 2021 | Christmas EveL | 4 | playful, energetic | christmas
    Cover Me | 2023 | ROCK-STAR | 2 | tender, lonely | loneliness | deep
- name: Red Velvet
  aliases: [레드벨벳]
  country: KR
  language: ko
  voice: female
  fame: 4
  genres: [k-pop, r&b, dance-pop]
  moods: [playful, smooth]
  sound: candy-bright oddball pop on one side, plush R&B on the other
  kin: [f(x), TWICE, Girls' Generation, aespa, LOONA, NewJeans, SHINee, Yerin Baek, Billlie, Ladies' Code]
  tracks: |
    Psycho | 2019 | The ReVe Festival: Finale | 3 | lush, dark | love
    Bad Boy | 2018 | The Perfect Red Velvet | 3 | smooth, confident | desire
    Red Flavor | 2017 | The Red Summer | 5 | sunny, happy | summer
    Russian Roulette | 2016 | Russian Roulette | 4 | playful, danceable | love
    Kingdom Come | 2017 | Perfect Velvet | 2 | dreamy, smooth | love | deep
- name: EXO
  aliases: [엑소]
  country: KR
  language: ko
  voice: male
  fame: 4
  genres: [k-pop, r&b, dance-pop]
  moods: [sensual, energetic]
  sound: stacked R&B harmonies over sleek, dramatic dance tracks
  kin: [SHINee, BTS, SEVENTEEN, BIGBANG, Red Velvet, Stray Kids, OnlyOneOf, A.C.E]
  beyond: [NCT 127]
  tracks: |
    Love Shot | 2018 | LOVE SHOT | 4 | sensual, confident | love
    Growl | 2013 | XOXO | 4 | groovy, confident | desire
    Monster | 2016 | EX'ACT | 4 | dark, energetic | desire
    The First Snow | 2013 | Miracles in December | 2 | warm, nostalgic | winter, christmas
- name: BIGBANG
  aliases: [빅뱅]
  country: KR
  language: ko
  voice: male
  fame: 4
  genres: [k-pop, hip hop, dance-pop, korean hip hop]
  moods: [energetic, bittersweet]
  sound: fashion-plate swagger swinging from club riots to bruised ballads
  kin: [2NE1, BTS, BLACKPINK, PSY, Epik High, EXO, SHINee, Balming Tiger]
  tracks: |
    BANG BANG BANG | 2015 | MADE | 5 | energetic, danceable | party
    FANTASTIC BABY | 2012 | ALIVE | 5 | euphoric, danceable | party
    Haru Haru | 2008 | Stand Up | 3 | sad, passionate | heartbreak
    LOSER | 2015 | MADE | 2 | melancholic, mellow | loneliness
- name: Girls' Generation
  aliases: [소녀시대, SNSD]
  country: KR
  language: ko
  voice: female
  fame: 4
  genres: [k-pop, dance-pop, electropop]
  moods: [happy, danceable]
  sound: pristine bubblegum choruses that set the girl-group template
  kin: [TWICE, Red Velvet, f(x), SHINee, 2NE1, IU, Billlie, Ladies' Code]
  beyond: [Wonder Girls]
  tracks: |
    Gee | 2009 | Gee | 5 | happy, playful | love
    Into the New World | 2007 | Girls' Generation | 4 | hopeful, anthemic | perseverance
    I GOT A BOY | 2013 | I GOT A BOY | 5 | energetic, quirky | love
    Genie | 2009 | | 4 | danceable, confident | desire
- name: SHINee
  aliases: [샤이니]
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [k-pop, dance-pop, r&b]
  moods: [groovy, energetic]
  sound: elastic funk and deep house sung with precision
  kin: [EXO, f(x), Red Velvet, SEVENTEEN, Girls' Generation, BTS, TOMORROW X TOGETHER]
  tracks: |
    Replay | 2008 | Replay | 3 | smooth, romantic | love
    View | 2015 | Odd | 4 | sunny, danceable | desire
    Lucifer | 2010 | Lucifer | 5 | energetic, tense | love
    Ring Ding Dong | 2009 | | 4 | danceable, quirky | desire
- name: SEVENTEEN
  aliases: [세븐틴]
  country: KR
  language: ko
  voice: male
  fame: 4
  genres: [k-pop, dance-pop, pop]
  moods: [energetic, uplifting]
  sound: thirteen members' self-written, theatrical, high-spirited funk pop
  kin: [BTS, TOMORROW X TOGETHER, Stray Kids, EXO, SHINee, TWICE, OnlyOneOf, A.C.E]
  beyond: [NCT DREAM]
  tracks: |
    Super | 2023 | FML | 5 | triumphant, energetic | self-belief
    VERY NICE | 2016 | Love & Letter Repackage Album | 5 | happy, euphoric | love
    Don't Wanna Cry | 2017 | Al1 | 3 | bittersweet, passionate | heartbreak
    HOT | 2022 | Face the Sun | 5 | confident, energetic
- name: aespa
  aliases: [에스파]
  country: KR
  language: ko
  voice: female
  fame: 4
  genres: [k-pop, electropop, dance-pop]
  moods: [confident, energetic]
  sound: metallic cyber-pop with abrupt swerves and belted high notes
  kin: [BLACKPINK, Red Velvet, LE SSERAFIM, f(x), NewJeans, Stray Kids, 2NE1, PURPLE KISS, Billlie]
  tracks: |
    Supernova | 2024 | Armageddon | 5 | energetic, confident | space
    Next Level | 2021 | | 4 | confident, groovy | fantasy
    Whiplash | 2024 | Whiplash | 5 | danceable, confident | self-belief
    Drama | 2023 | Drama | 4 | dark, confident | self-belief
- name: LE SSERAFIM
  aliases: [르세라핌]
  country: KR
  language: ko
  voice: female
  fame: 3
  genres: [k-pop, dance-pop, pop]
  moods: [confident, danceable]
  sound: cool catwalk chants over lean, bass-led club beats
  kin: [NewJeans, aespa, BLACKPINK, TWICE, Red Velvet, LOONA, IVE]
  tracks: |
    ANTIFRAGILE | 2022 | ANTIFRAGILE | 5 | confident, danceable | perseverance
    Perfect Night | 2023 | | 3 | smooth, happy | friendship, night | language en
    FEARLESS | 2022 | FEARLESS | 4 | confident, groovy | self-belief
- name: IU
  aliases: [아이유]
  country: KR
  language: ko
  voice: female
  fame: 4
  genres: [k-pop, pop, singer-songwriter, korean ballad]
  moods: [tender, warm]
  sound: a clear, feathery voice and diary-like songs about growing up
  kin: [Yerin Baek, JANNABI, Red Velvet, Girls' Generation, DEAN]
  beyond: [TAEYEON, AKMU]
  tracks: |
    Through the Night | 2017 | Palette | 1 | tender, calm | love, night
    Blueming | 2019 | Love poem | 4 | happy, romantic | love
    Good Day | 2010 | Real | 4 | uplifting, lush | love
    eight | 2020 | | 4 | bittersweet, uplifting | grief | with SUGA
    Palette | 2017 | Palette | 2 | mellow, reflective | growing up | with G-DRAGON
- name: PSY
  aliases: [싸이]
  country: KR
  language: ko
  voice: male
  fame: 4
  genres: [k-pop, dance-pop, hip hop]
  moods: [funny, energetic]
  sound: gleefully ridiculous satire over pounding electro
  kin: [BIGBANG, "2NE1", BTS, BLACKPINK, Epik High, Stray Kids, Balming Tiger, LMFAO]
  tracks: |
    Gangnam Style | 2012 | | 5 | funny, danceable | party
    Gentleman | 2013 | | 5 | funny, danceable | party
    That That | 2022 | PSY 9th | 5 | playful, danceable | party | with SUGA
- name: 2NE1
  aliases: [투애니원]
  country: KR
  language: ko
  voice: female
  fame: 3
  genres: [k-pop, electropop, hip hop]
  moods: [confident, energetic]
  sound: brash electro and rap that made girl groups fierce
  kin: [BLACKPINK, BIGBANG, aespa, f(x), PSY, Girls' Generation, LE SSERAFIM]
  tracks: |
    I Am the Best | 2011 | | 5 | confident, danceable | self-belief
    Lonely | 2011 | | 2 | sad, tender | loneliness
    Come Back Home | 2014 | Crush | 3 | bittersweet, passionate | longing
- name: TOMORROW X TOGETHER
  aliases: [TXT, 투모로우바이투게더]
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [k-pop, pop, pop rock]
  moods: [energetic, bittersweet]
  sound: storybook growing pains told through disco and emo rock
  kin: [BTS, SEVENTEEN, Stray Kids, SHINee, EXO, NewJeans, ENHYPEN]
  tracks: |
    0X1=LOVESONG (I Know I Love You) | 2021 | The Chaos Chapter: FREEZE | 4 | passionate, anthemic | love | with Seori
    Blue Hour | 2020 | minisode1 : Blue Hour | 4 | happy, danceable
    Sugar Rush Ride | 2023 | The Name Chapter: TEMPTATION | 4 | sensual, danceable | desire
- name: LOONA
  aliases: [이달의 소녀]
  country: KR
  language: ko
  voice: female
  fame: 3
  genres: [k-pop, dance-pop, synth-pop]
  moods: [dreamy, danceable]
  sound: airy, glittering synth pop with an elaborate mythology
  kin: [Red Velvet, f(x), TWICE, NewJeans, aespa, LE SSERAFIM, Grimes]
  tracks: |
    Butterfly | 2019 | [X X] | 4 | ethereal, uplifting | freedom
    Hi High | 2018 | [+ +] | 5 | euphoric, happy | love
    Why Not? | 2020 | [12:00] | 4 | confident, danceable | self-belief
- name: f(x)
  aliases: [에프엑스]
  country: KR
  language: ko
  voice: female
  fame: 3
  genres: [k-pop, electropop, dance-pop]
  moods: [quirky, danceable]
  sound: left-field electropop with odd metaphors and deep-house cool
  kin: [Red Velvet, SHINee, LOONA, NewJeans, aespa, Girls' Generation, 2NE1]
  tracks: |
    4 Walls | 2015 | 4 Walls | 4 | dreamy, danceable | love
    Electric Shock | 2012 | Electric Shock | 5 | energetic, danceable | love
    Rum Pum Pum Pum | 2013 | Pink Tape | 4 | quirky, playful | love
- name: DEAN
  aliases: [딘]
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [r&b, alternative r&b, k-pop, korean r&b]
  moods: [nocturnal, smooth]
  sound: sleepless falsetto R&B with jazzy, off-centre production
  kin: [Yerin Baek, Epik High, HYUKOH, IU, wave to earth, Bryson Tiller]
  beyond: [Crush]
  tracks: |
    instagram | 2017 | | 2 | lonely, mellow | loneliness, technology
    D (Half Moon) | 2016 | 130 mood : TRBL | 2 | smooth, melancholic | heartbreak | with Gaeko
    love | 2017 | | 3 | sensual, groovy | desire | with Syd
- name: Epik High
  aliases: [에픽하이]
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, k-pop, korean hip hop]
  moods: [reflective, melancholic]
  sound: literate, rainy-day rap over piano and strings
  kin: [DEAN, BTS, BIGBANG, IU, HYUKOH, Nujabes]
  beyond: [Dynamic Duo]
  tracks: |
    Fly | 2005 | Swan Songs | 4 | uplifting, energetic | perseverance
    Umbrella | 2008 | Pieces, Part One | 2 | melancholic, reflective | rain, heartbreak | with Younha
    Born Hater | 2014 | Shoebox | 3 | confident, aggressive | self-belief | explicit
- name: HYUKOH
  aliases: [혁오]
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [indie rock, indie pop, k-indie, k-rock]
  moods: [bittersweet, groovy]
  sound: husky songs of youthful drift over clean, funky guitars
  kin: [SE SO NEON, The Black Skirts, wave to earth, JANNABI, Sunset Rollercoaster, Phum Viphurit, DEAN]
  tracks: |
    TOMBOY | 2017 | 23 | 2 | bittersweet, anthemic | growing up
    Wi Ing Wi Ing | 2014 | 20 | 3 | mellow, bittersweet | loneliness
    Comes and Goes | 2015 | 22 | 3 | groovy, bittersweet | friendship
- name: wave to earth
  aliases: [웨이브투어스]
  country: KR
  language: en
  voice: male
  fame: 3
  genres: [indie pop, bedroom pop, k-indie]
  moods: [dreamy, mellow]
  sound: drowsy love songs with jazz drums and watery guitar
  kin: [The Black Skirts, HYUKOH, Sunset Rollercoaster, Phum Viphurit, Yerin Baek, Lamp, SE SO NEON]
  tracks: |
    seasons | 2020 | summer flows 0.02 | 2 | tender, dreamy | love
    bad | 2023 | 0.1 flaws and all. | 2 | romantic, mellow | love
    love. | 2023 | 0.1 flaws and all. | 2 | dreamy, romantic | love | language ko
- name: The Black Skirts
  aliases: [검정치마]
  country: KR
  language: ko
  voice: male
  fame: 2
  genres: [indie rock, dream pop, k-indie, k-rock]
  moods: [romantic, dreamy]
  sound: slow-blooming, reverb-soaked love songs with a wry streak
  kin: [HYUKOH, wave to earth, JANNABI, Yerin Baek, SE SO NEON, Say Sue Me, Sunset Rollercoaster]
  tracks: |
    EVERYTHING | 2016 | TEAM BABY | 2 | dreamy, romantic | love
    Antifreeze | 2008 | 201 | 3 | hopeful, romantic | love
    Hollywood | 2015 | | 2 | dreamy, lush | love
- name: SE SO NEON
  aliases: [새소년]
  country: KR
  language: ko
  voice: female
  fame: 2
  genres: [indie rock, psychedelic rock, k-indie, k-rock]
  moods: [psychedelic, passionate]
  sound: an androgynous rasp and bluesy guitar in vintage haze
  kin: [HYUKOH, The Black Skirts, wave to earth, Say Sue Me, Mid-Air Thief, JANNABI]
  beyond: [Silica Gel]
  tracks: |
    NAN CHUN | 2020 | | 2 | tender, dreamy | spring
    A Long Dream | 2017 | Summer Plumage | 3 | dreamy, uplifting
    The Wave | 2017 | Summer Plumage | 4 | psychedelic, energetic | sea
- name: Yerin Baek
  aliases: [백예린]
  country: KR
  language: ko
  voice: female
  fame: 2
  genres: [r&b, indie pop, k-indie, korean r&b, korean ballad]
  moods: [dreamy, tender]
  sound: gauzy, bilingual soul pop sung close to the ear
  kin: [IU, DEAN, The Black Skirts, wave to earth, SE SO NEON, HYUKOH]
  beyond: [Crush]
  tracks: |
    Square (2017) | 2019 | Every letter I sent you. | 3 | uplifting, romantic | love | language en
    Maybe It's Not Our Fault | 2019 | Our love is great | 2 | dreamy, bittersweet | love
    Bye bye my blue | 2016 | | 2 | melancholic, tender | longing
- name: Say Sue Me
  aliases: [세이수미]
  country: KR
  language: en
  voice: female
  fame: 1
  genres: [indie rock, indie pop, surf rock, k-rock]
  moods: [bittersweet, sunny]
  sound: shy, fuzzy surf pop from the Busan seafront
  kin: [Alvvays, Yo La Tengo, The Black Skirts, SE SO NEON, Kinoko Teikoku, wave to earth, Camera Obscura]
  tracks: |
    Old Town | 2018 | Where We Were Together | 4 | bittersweet, sunny | home
    Let It Begin | 2018 | Where We Were Together | 2 | dreamy, mellow
    Around You | 2022 | The Last Thing Left | 3 | sunny, warm
- name: Mid-Air Thief
  aliases: [공중도둑]
  country: KR
  language: ko
  voice: mixed
  fame: 2
  genres: [folktronica, neo-psychedelia, k-indie]
  moods: [psychedelic, dreamy]
  sound: acoustic songs that dissolve into showers of tape-warped synths
  kin: [Parannoul, Cornelius, Fishmans, Lamp, Ichiko Aoba, SE SO NEON, Animal Collective]
  tracks: |
    These Chains | 2018 | Crumbling | 3 | dreamy, psychedelic
    Why? | 2018 | Crumbling | 3 | psychedelic, lush
    Gameun Deut | 2018 | Crumbling | 3 | complex, dreamy
- name: Kim Jung Mi
  aliases: [김정미]
  country: KR
  language: ko
  voice: female
  fame: 1
  genres: [psychedelic folk, folk rock, psychedelic rock]
  moods: [dreamy, warm]
  sound: sun-dazed seventies folk rock shaped by guitarist Shin Joong Hyun
  kin: [Françoise Hardy, Happy End, Ros Serey Sothea, Selda Bağcan, JANNABI, SE SO NEON]
  beyond: [Shin Joong Hyun]
  tracks: |
    Haenim | 1973 | Now | 2 | dreamy, warm | nature
    Wind | 1973 | Now | 3 | psychedelic, groovy | nature
    Lonely Heart | 1973 | Now | 2 | melancholic, psychedelic | loneliness
- name: JANNABI
  aliases: [잔나비]
  country: KR
  language: ko
  voice: male
  fame: 2
  genres: [indie pop, baroque pop, k-indie, k-rock, korean ballad]
  moods: [nostalgic, romantic]
  sound: old-fashioned, string-swept ballads with a storybook glow
  kin: [The Black Skirts, HYUKOH, IU, wave to earth, SE SO NEON, Yerin Baek, Kim Jung Mi]
  tracks: |
    for lovers who hesitate | 2019 | LEGEND | 2 | nostalgic, romantic | love
    Summer | 2016 | MONKEY HOTEL | 2 | nostalgic, bittersweet | summer, heartbreak
    She | 2017 | | 2 | tender, romantic | love
- name: Balming Tiger
  country: KR
  language: ko
  voice: mixed
  fame: 2
  genres: [k-pop, korean hip hop, alternative hip hop]
  moods: [quirky, groovy]
  sound: a Seoul collective's gleefully odd take on idol pop
  kin: [Epik High, BROCKHAMPTON, HYUKOH, DEAN, BTS, SE SO NEON]
  tracks: |
    SEXY NUKIM | 2022 | January Never Dies | 3 | groovy,confident | | with RM
    Kolo Kolo | 2020 | | 4 | quirky,energetic
    Buriburi | 2023 | January Never Dies | 4 | playful,danceable | dancing
- name: Billlie
  country: KR
  language: ko
  voice: female
  fame: 2
  genres: [pop, k-pop, dance-pop]
  moods: [quirky, danceable]
  sound: storybook mystery concepts set to twisting synth-pop
  kin: [Red Velvet, f(x), LOONA, aespa, Ladies' Code, TWICE]
  tracks: |
    GingaMingaYo (the strange world) | 2022 | the collective soul and unconscious: chapter one | 4 | quirky,danceable | growing up
    RING X RING | 2021 | the Billage of perception: chapter one | 4 | tense,energetic
    EUNOIA | 2023 | the Billage of perception: chapter three | 4 | dreamy,danceable
- name: Ladies' Code
  country: KR
  language: ko
  voice: female
  fame: 2
  genres: [pop, k-pop, korean r&b]
  moods: [smooth, dreamy]
  sound: poised, jazz-shaded girl-group pop
  kin: [Red Velvet, f(x), LOONA, Girls' Generation, IU, Billlie]
  tracks: |
    Galaxy | 2016 | MYST3RY | 2 | dreamy,smooth | space,loneliness
    Pretty Pretty | 2013 | | 4 | playful,confident | self-belief
    The Rain | 2016 | STRANG3R | 3 | melancholic,smooth | rain
- name: OnlyOneOf
  country: KR
  language: ko
  voice: male
  fame: 2
  genres: [pop, k-pop, korean r&b]
  moods: [sensual, smooth]
  sound: sleek, hushed boy-group R&B with restless production
  kin: [SHINee, EXO, TOMORROW X TOGETHER, BTS, DEAN, A.C.E]
  tracks: |
    libidO | 2021 | Instinct Part. 1 | 3 | sensual,hypnotic | desire
    savanna | 2019 | dot point jump | 3 | smooth,nocturnal
    dOra maar | 2020 | | 3 | sensual,dreamy | love
- name: A.C.E
  country: KR
  language: ko
  voice: male
  fame: 2
  genres: [pop, k-pop, dance-pop]
  moods: [energetic, confident]
  sound: powerhouse vocals over hardstyle kicks and rock guitars
  kin: [Stray Kids, ATEEZ, EXO, SEVENTEEN, BTS, OnlyOneOf]
  tracks: |
    Goblin (Favorite Boys) | 2020 | HJZM : The Butterfly Phantasy | 5 | energetic,confident | fantasy
    Under Cover | 2019 | Under Cover | 5 | aggressive,energetic
    Cactus | 2017 | | 5 | energetic,euphoric | longing
- name: ATEEZ
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [pop, k-pop, dance-pop]
  moods: [energetic, epic]
  sound: pirate-themed war chants and thundering drops
  kin: [Stray Kids, BTS, SEVENTEEN, ENHYPEN, EXO, A.C.E]
  tracks: |
    BOUNCY (K-HOT CHILLI PEPPERS) | 2023 | THE WORLD EP.2 : OUTLAW | 5 | energetic,confident
    Wonderland | 2019 | TREASURE EP.FIN : All To Action | 5 | epic,aggressive
    Say My Name | 2019 | TREASURE EP.2 : Zero To One | 4 | confident,epic | identity
- name: ENHYPEN
  country: KR
  language: ko
  voice: male
  fame: 3
  genres: [pop, k-pop, dance-pop]
  moods: [dark, danceable]
  sound: vampire-lore boy-group pop with lean, moody hooks
  kin: [TOMORROW X TOGETHER, BTS, Stray Kids, SEVENTEEN, ATEEZ, OnlyOneOf]
  tracks: |
    Bite Me | 2023 | DARK BLOOD | 3 | dark,sensual | desire
    FEVER | 2021 | BORDER : CARNIVAL | 2 | sensual,smooth | desire
    Drunk-Dazed | 2021 | BORDER : CARNIVAL | 5 | energetic,danceable | party
- name: IVE
  country: KR
  language: ko
  voice: female
  fame: 3
  genres: [pop, k-pop, dance-pop]
  moods: [confident, danceable]
  sound: regal, self-admiring hooks with soaring choruses
  kin: [LE SSERAFIM, aespa, TWICE, ITZY, NewJeans, Billlie]
  tracks: |
    LOVE DIVE | 2022 | LOVE DIVE | 4 | confident,dreamy | love
    I AM | 2023 | I've IVE | 4 | triumphant,anthemic | self-belief
    After LIKE | 2022 | After LIKE | 4 | euphoric,danceable | love
- name: ITZY
  country: KR
  language: ko
  voice: female
  fame: 3
  genres: [pop, k-pop, dance-pop]
  moods: [confident, energetic]
  sound: shouted self-love slogans over clattering dance beats
  kin: [TWICE, BLACKPINK, aespa, IVE, LE SSERAFIM, PURPLE KISS]
  tracks: |
    WANNABE | 2020 | IT'z ME | 5 | confident,energetic | self-belief
    DALLA DALLA | 2019 | IT'z Different | 5 | confident,danceable | self-belief
    LOCO | 2021 | CRAZY IN LOVE | 4 | energetic,danceable | love
- name: PURPLE KISS
  country: KR
  language: ko
  voice: female
  fame: 2
  genres: [pop, k-pop, dance-pop]
  moods: [confident, dark]
  sound: witchy, bass-led girl-group pop with smoky vocals
  kin: [ITZY, BLACKPINK, aespa, Red Velvet, 2NE1, Billlie]
  tracks: |
    Zombie | 2021 | HIDE & SEEK | 4 | playful,groovy | halloween
    Ponzona | 2021 | INTO VIOLET | 3 | dark,sensual
    Sweet Juice | 2023 | Cabin Fever | 3 | smooth,dark
