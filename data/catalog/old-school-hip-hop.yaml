- name: The Sugarhill Gang
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, old school hip hop, disco]
  moods: [playful, groovy, danceable]
  sound: marathon party rhymes traded over live disco basslines
  kin: [Kurtis Blow, Grandmaster Flash & The Furious Five, Treacherous Three, Afrika Bambaataa, Run-D.M.C., CHIC, Biz Markie]
  tracks: |
    Rapper's Delight | 1979 | Sugarhill Gang | 4 | playful, groovy, danceable | party
    Apache | 1981 | 8th Wonder | 4 | playful, danceable | dancing
    8th Wonder | 1980 | 8th Wonder | 4 | groovy, happy | party
- name: Grandmaster Flash & The Furious Five
  aliases: [Grandmaster Flash]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, old school hip hop, electro]
  moods: [groovy, tense, energetic]
  sound: Bronx street reportage and pioneering cuts over synth funk
  kin: [Kurtis Blow, The Sugarhill Gang, Afrika Bambaataa, Treacherous Three, Run-D.M.C., Stetsasonic, Public Enemy]
  tracks: |
    The Message | 1982 | The Message | 3 | tense, groovy | city, protest
    Freedom | 1980 | | 4 | groovy, playful | party
    Scorpio | 1982 | The Message | 4 | danceable, quirky | dancing | genre electro
    New York New York | 1983 | | 3 | tense, groovy | city
- name: Afrika Bambaataa
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, old school hip hop, electro]
  moods: [danceable, energetic, hypnotic]
  sound: block-party chants over Kraftwerk melodies and booming drum machines
  kin: [Grandmaster Flash & The Furious Five, Kurtis Blow, Treacherous Three, The Sugarhill Gang, Zapp, Kraftwerk, Run-D.M.C.]
  tracks: |
    Planet Rock | 1982 | Planet Rock: The Album | 4 | danceable, hypnotic | party | with The Soulsonic Force
    Looking for the Perfect Beat | 1983 | Planet Rock: The Album | 4 | danceable, energetic | music | with The Soulsonic Force
    Renegades of Funk | 1983 | Planet Rock: The Album | 4 | rebellious, energetic | history | with The Soulsonic Force
- name: Kurtis Blow
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, old school hip hop, funk]
  moods: [playful, groovy, happy]
  sound: booming master-of-ceremonies couplets over chicken-scratch disco funk
  kin: [The Sugarhill Gang, Grandmaster Flash & The Furious Five, Treacherous Three, Run-D.M.C., Afrika Bambaataa, Biz Markie, LL Cool J]
  tracks: |
    The Breaks | 1980 | Kurtis Blow | 4 | groovy, playful | party
    Basketball | 1984 | Ego Trip | 3 | playful, groovy
    Christmas Rappin' | 1979 | | 4 | playful, groovy | christmas, party
- name: Treacherous Three
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, old school hip hop, east coast hip hop]
  moods: [groovy, energetic, playful]
  sound: early speed rapping passed around over Harlem house-band funk
  kin: [Grandmaster Flash & The Furious Five, Kurtis Blow, The Sugarhill Gang, Afrika Bambaataa, Stetsasonic, Run-D.M.C.]
  beyond: [Spoonie Gee]
  tracks: |
    The Body Rock | 1980 | | 3 | groovy, raw | party
    Feel the Heartbeat | 1981 | | 3 | groovy, playful | party
    Yes We Can-Can | 1982 | | 4 | groovy, hopeful
- name: Run-D.M.C.
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, old school hip hop, east coast hip hop, rap rock]
  moods: [confident, energetic, raw]
  sound: shouted tag-team rhymes over bare drum machines and rock riffs
  kin: [LL Cool J, Beastie Boys, Public Enemy, Kurtis Blow, EPMD, Eric B. & Rakim, Stetsasonic]
  tracks: |
    It's Tricky | 1986 | Raising Hell | 5 | energetic, playful | music
    Walk This Way | 1986 | Raising Hell | 4 | energetic, confident | desire | with Aerosmith
    King of Rock | 1985 | King of Rock | 4 | confident, heavy | self-belief
    Peter Piper | 1986 | Raising Hell | 4 | groovy, playful | music
    Christmas in Hollis | 1987 | | 4 | playful, groovy | christmas, family | from Die Hard
- name: LL Cool J
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [confident, energetic, sensual]
  sound: chest-out battle boasts alternating with lip-licking love raps
  kin: [Run-D.M.C., Big Daddy Kane, EPMD, Eric B. & Rakim, Naughty By Nature, Slick Rick, Beastie Boys, Stetsasonic, Treacherous Three]
  tracks: |
    Mama Said Knock You Out | 1990 | Mama Said Knock You Out | 5 | aggressive, confident | self-belief
    Around the Way Girl | 1990 | Mama Said Knock You Out | 3 | smooth, sunny | love
    I Need Love | 1987 | Bigger and Deffer | 2 | tender, romantic | longing, love
    Rock the Bells | 1985 | Radio | 4 | raw, confident | music
    Going Back to Cali | 1987 | Less Than Zero | 3 | groovy, confident | travel
- name: Beastie Boys
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, east coast hip hop, alternative hip hop, rap rock]
  moods: [playful, energetic, rebellious]
  sound: three bratty voices ricocheting across junk-shop funk and punk fuzz
  kin: [Run-D.M.C., Public Enemy, De La Soul, Cypress Hill, A Tribe Called Quest, Biz Markie, Jurassic 5, Edan]
  tracks: |
    Sabotage | 1994 | Ill Communication | 5 | aggressive, noisy, energetic | | explicit; genre rap rock
    Intergalactic | 1998 | Hello Nasty | 4 | playful, quirky | space
    Fight for Your Right | 1986 | Licensed to Ill | 5 | rebellious, anthemic, funny | party
    No Sleep Till Brooklyn | 1986 | Licensed to Ill | 4 | anthemic, heavy | road, party
    Sure Shot | 1994 | Ill Communication | 4 | groovy, confident | music | explicit
    So What'Cha Want | 1992 | Check Your Head | 4 | heavy, groovy
    Shadrach | 1989 | Paul's Boutique | 4 | groovy, energetic | | deep
    Ricky's Theme | 1994 | Ill Communication | 2 | mellow, smooth | | deep; instrumental; genre jazz-funk
- name: Public Enemy
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, political hip hop, golden age hip hop]
  moods: [angry, rebellious, noisy]
  sound: thundering political oratory over sirens and dense sample pile-ups
  kin: [Boogie Down Productions, Ice Cube, Eric B. & Rakim, Run-D.M.C., N.W.A, Brand Nubian, The Coup, Stetsasonic]
  tracks: |
    Fight the Power | 1989 | Fear of a Black Planet | 5 | rebellious, anthemic | protest | explicit; from Do the Right Thing
    Bring the Noise | 1987 | It Takes a Nation of Millions to Hold Us Back | 5 | noisy, energetic | music, protest
    Harder Than You Think | 2007 | How You Sell Soul to a Soulless People Who Sold Their Soul? | 4 | triumphant, anthemic | perseverance | explicit
    Rebel Without a Pause | 1987 | It Takes a Nation of Millions to Hold Us Back | 5 | noisy, rebellious | protest
    Black Steel in the Hour of Chaos | 1988 | It Takes a Nation of Millions to Hold Us Back | 4 | tense, angry | protest, storytelling | explicit
- name: Eric B. & Rakim
  aliases: [Rakim]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [confident, groovy, hypnotic]
  sound: unhurried internal rhymes laid coolly across James Brown breaks
  kin: [Big Daddy Kane, Boogie Down Productions, Kool G Rap & DJ Polo, EPMD, Gang Starr, Nas, Lord Finesse]
  tracks: |
    Paid in Full | 1987 | Paid in Full | 3 | groovy, confident | money
    Don't Sweat the Technique | 1992 | Don't Sweat the Technique | 4 | groovy, confident | music
    Follow the Leader | 1988 | Follow the Leader | 4 | tense, hypnotic | music
    Microphone Fiend | 1988 | Follow the Leader | 3 | groovy, confident | music
- name: Boogie Down Productions
  aliases: [BDP]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop, conscious hip hop]
  moods: [raw, confident, rebellious]
  sound: booming street lectures over skeletal beats with a dancehall lilt
  kin: [Public Enemy, Eric B. & Rakim, Big Daddy Kane, Ultramagnetic MC's, Brand Nubian, Jeru the Damaja, EPMD]
  tracks: |
    South Bronx | 1986 | Criminal Minded | 4 | raw, confident | city, history | explicit
    My Philosophy | 1988 | By All Means Necessary | 3 | confident, groovy | music
    The Bridge Is Over | 1987 | Criminal Minded | 3 | raw, aggressive | city | explicit
    Love's Gonna Get'cha (Material Love) | 1990 | Edutainment | 3 | tense, reflective | crime, storytelling | explicit
- name: Big Daddy Kane
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [confident, energetic, groovy]
  sound: suave rapid-fire punchlines over hard-driving soul loops
  kin: [Eric B. & Rakim, Kool G Rap & DJ Polo, Biz Markie, LL Cool J, Lord Finesse, EPMD, Slick Rick]
  tracks: |
    Ain't No Half-Steppin' | 1988 | Long Live the Kane | 3 | smooth, confident | self-belief
    Smooth Operator | 1989 | It's a Big Daddy Thing | 3 | smooth, sensual | desire
    Warm It Up, Kane | 1989 | It's a Big Daddy Thing | 4 | energetic, confident | music
- name: Slick Rick
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [playful, funny, groovy]
  sound: singsong cautionary tales told in a plummy English drawl
  kin: [Biz Markie, Big Daddy Kane, EPMD, Eric B. & Rakim, LL Cool J, Ghostface Killah, Snoop Dogg]
  tracks: |
    Children's Story | 1988 | The Great Adventures of Slick Rick | 4 | playful, groovy | storytelling, crime
    Hey Young World | 1988 | The Great Adventures of Slick Rick | 3 | mellow, hopeful | growing up
    Mona Lisa | 1988 | The Great Adventures of Slick Rick | 3 | playful, funny | storytelling
- name: EPMD
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [groovy, confident, raw]
  sound: slurred deadpan back-and-forth over thick, muddy funk loops
  kin: [Redman, Eric B. & Rakim, Big Daddy Kane, Gang Starr, Run-D.M.C., Main Source, Diamond D]
  tracks: |
    You Gots to Chill | 1988 | Strictly Business | 3 | groovy, confident | music
    Strictly Business | 1988 | Strictly Business | 3 | groovy, confident | music
    Crossover | 1992 | Business Never Personal | 3 | groovy, raw | music | explicit
- name: Salt-N-Pepa
  country: US
  language: en
  voice: female
  fame: 4
  genres: [hip hop, pop rap, east coast hip hop]
  moods: [playful, confident, danceable]
  sound: frank, flirtatious call-and-response over club-ready beats
  kin: [Queen Latifah, MC Lyte, TLC, Missy Elliott, En Vogue, Naughty By Nature, Run-D.M.C., Stetsasonic, Treacherous Three]
  tracks: |
    Push It | 1987 | Hot, Cool & Vicious | 5 | danceable, energetic | dancing, desire
    Shoop | 1993 | Very Necessary | 3 | playful, groovy | desire
    Whatta Man | 1993 | Very Necessary | 3 | groovy, happy | love | with En Vogue
    Let's Talk About Sex | 1990 | Blacks' Magic | 4 | playful, danceable | desire
- name: Queen Latifah
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, east coast hip hop, conscious hip hop]
  moods: [confident, groovy, uplifting]
  sound: regal feminist rhymes with sung hooks and jazzy horn loops
  kin: [MC Lyte, Salt-N-Pepa, Ms. Lauryn Hill, Bahamadia, Naughty By Nature, Jungle Brothers, De La Soul]
  tracks: |
    U.N.I.T.Y. | 1993 | Black Reign | 3 | confident, smooth | protest, identity | explicit
    Ladies First | 1989 | All Hail the Queen | 4 | confident, energetic | self-belief | with Monie Love
    Just Another Day... | 1993 | Black Reign | 2 | mellow, reflective | city | explicit
- name: MC Lyte
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [confident, raw, groovy]
  sound: husky Brooklyn put-downs and sharp-eyed stories over stripped breaks
  kin: [Queen Latifah, Salt-N-Pepa, Bahamadia, Big Daddy Kane, Rapsody, Stetsasonic, EPMD]
  tracks: |
    Paper Thin | 1988 | Lyte as a Rock | 3 | raw, confident | heartbreak
    Cha Cha Cha | 1989 | Eyes on This | 4 | confident, groovy | self-belief
    Poor Georgie | 1991 | Act Like You Know | 3 | bittersweet, groovy | storytelling, death
- name: Biz Markie
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop, comedy rap]
  moods: [funny, playful, quirky]
  sound: beatboxing, goofy yarns and gloriously off-key choruses
  kin: [Slick Rick, Big Daddy Kane, De La Soul, Beastie Boys, Kurtis Blow, The Pharcyde, EPMD]
  tracks: |
    Just a Friend | 1989 | The Biz Never Sleeps | 3 | funny, playful | heartbreak, storytelling
    Vapors | 1988 | Goin' Off | 3 | groovy, playful | storytelling
    Nobody Beats the Biz | 1987 | Goin' Off | 3 | groovy, confident | music
- name: Ultramagnetic MC's
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [quirky, raw, energetic]
  sound: off-beat pseudo-scientific boasts over brutally chopped breakbeats
  kin: [Dr. Octagon, Boogie Down Productions, Eric B. & Rakim, Public Enemy, Stetsasonic, Edan, Company Flow]
  tracks: |
    Ego Trippin' | 1986 | Critical Beatdown | 4 | raw, confident | music
    Give the Drummer Some | 1988 | Critical Beatdown | 4 | groovy, energetic | music | explicit
    Poppa Large | 1992 | Funk Your Head Up | 4 | energetic, quirky | | explicit
- name: Kool G Rap & DJ Polo
  aliases: [Kool G Rap]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, golden age hip hop, hardcore hip hop, mafioso rap]
  moods: [raw, tense, confident]
  sound: lisping multisyllabic crime narratives delivered without a breath
  kin: [Big Daddy Kane, Eric B. & Rakim, Big Pun, Nas, Raekwon, Big L, Lord Finesse]
  tracks: |
    Road to the Riches | 1989 | Road to the Riches | 4 | confident, groovy | money, crime
    Streets of New York | 1990 | Wanted: Dead or Alive | 3 | tense, cinematic | city
    Ill Street Blues | 1992 | Live and Let Die | 3 | groovy, dark | crime, storytelling | explicit
- name: Main Source
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, golden age hip hop, boom bap]
  moods: [groovy, warm, confident]
  sound: everyman rhymes over Large Professor's bright, layered sample craft
  kin: [Pete Rock & C.L. Smooth, Diamond D, Gang Starr, Brand Nubian, A Tribe Called Quest, Lord Finesse, Nas]
  tracks: |
    Looking at the Front Door | 1990 | Breaking Atoms | 4 | groovy, bittersweet | heartbreak
    Live at the Barbeque | 1991 | Breaking Atoms | 4 | raw, energetic | | explicit; with Nas
    Fakin' the Funk | 1992 | | 3 | groovy, warm | music
- name: Brand Nubian
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, golden age hip hop, conscious hip hop]
  moods: [groovy, confident, playful]
  sound: Five Percenter teaching and loose-limbed swagger over soul loops
  kin: [Main Source, A Tribe Called Quest, Jungle Brothers, Pete Rock & C.L. Smooth, Diamond D, Boogie Down Productions, De La Soul]
  tracks: |
    Slow Down | 1990 | One for All | 3 | groovy, mellow | addiction | explicit
    All for One | 1990 | One for All | 3 | groovy, confident | | explicit
    Don't Let It Go to Your Head | 1998 | Foundation | 3 | smooth, warm | | explicit
- name: Naughty By Nature
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [anthemic, energetic, groovy]
  sound: machine-gun verses that burst into arm-waving crowd chants
  kin: [LL Cool J, Queen Latifah, Redman, EPMD, Salt-N-Pepa, Cypress Hill, Busta Rhymes]
  tracks: |
    Hip Hop Hooray | 1992 | 19 Naughty III | 4 | anthemic, groovy | music, party | explicit
    O.P.P. | 1991 | Naughty by Nature | 4 | playful, danceable | desire | explicit
    Feel Me Flow | 1995 | Poverty's Paradise | 3 | sunny, groovy | music | explicit
- name: Lord Finesse
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap]
  moods: [confident, groovy, smooth]
  sound: smirking punchlines over sleigh bells and deep-crate funk
  kin: [Big L, Diamond D, O.C., Big Daddy Kane, Main Source, Gang Starr, Kool G Rap & DJ Polo]
  tracks: |
    Hip 2 da Game | 1995 | The Awakening | 3 | smooth, mellow | | explicit
    Funky Technician | 1990 | Funky Technician | 3 | groovy, confident | music
    Return of the Funky Man | 1991 | Return of the Funky Man | 4 | groovy, confident | | explicit
- name: Diamond D
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap]
  moods: [groovy, playful, warm]
  sound: conversational Bronx rhymes over a record digger's dustiest finds
  kin: [Lord Finesse, Main Source, O.C., Pete Rock & C.L. Smooth, Brand Nubian, Big L, Gang Starr]
  tracks: |
    Sally Got a One Track Mind | 1992 | Stunts, Blunts and Hip Hop | 3 | groovy, mellow | storytelling | explicit
    Best Kept Secret | 1992 | Stunts, Blunts and Hip Hop | 3 | groovy, confident | music | explicit
    I Went for Mine | 1992 | Stunts, Blunts and Hip Hop | 4 | groovy, playful | | explicit
- name: Stetsasonic
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, golden age hip hop]
  moods: [groovy, energetic, confident]
  sound: a Brooklyn rap band mixing live drums, beatbox and jazz samples
  kin: [Jungle Brothers, De La Soul, Ultramagnetic MC's, Boogie Down Productions, Run-D.M.C., The Roots, EPMD]
  tracks: |
    Talkin' All That Jazz | 1988 | In Full Gear | 4 | groovy, confident | music
    Go Stetsa I | 1986 | On Fire | 4 | raw, energetic | party
    Sally | 1988 | In Full Gear | 3 | playful, groovy | storytelling
- name: Will Smith
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap]
  moods: [happy, groovy]
  sound: clean, grinning party rap on disco samples
  kin: [DJ Jazzy Jeff & The Fresh Prince, MC Hammer, Mase, LL Cool J, Coolio, Nelly, Salt-N-Pepa]
  tracks: |
    Gettin' Jiggy Wit It | 1997 | Big Willie Style | 4 | danceable | dancing
    Miami | 1997 | Big Willie Style | 4 | sunny | city
    Men in Black | 1997 | Big Willie Style | 4 | groovy | | from Men in Black
- name: DJ Jazzy Jeff & The Fresh Prince
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, old school hip hop, pop rap]
  moods: [funny, sunny]
  sound: sitcom-ready teenage yarns and dazzling scratches
  kin: [Will Smith, Biz Markie, Slick Rick, Run-D.M.C., LL Cool J, Salt-N-Pepa, De La Soul]
  tracks: |
    Summertime | 1991 | Homebase | 2 | sunny, mellow | summer
    Parents Just Don't Understand | 1988 | He's the DJ, I'm the Rapper | 3 | funny | family
    Boom! Shake the Room | 1993 | Code Red | 4 | energetic | party
- name: MC Hammer
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap]
  moods: [danceable, confident]
  sound: parachute-trousered showmanship on big funk loops
  kin: [Will Smith, Salt-N-Pepa, Sir Mix-A-Lot, Bobby Brown, Rick James, Run-D.M.C., SNAP!]
  tracks: |
    U Can't Touch This | 1990 | Please Hammer, Don't Hurt 'Em | 4 | danceable | dancing
    2 Legit 2 Quit | 1991 | Too Legit to Quit | 5 | energetic | perseverance
    Pray | 1990 | Please Hammer, Don't Hurt 'Em | 4 | groovy | faith
- name: Sir Mix-A-Lot
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, pop rap]
  moods: [funny, danceable]
  sound: cartoon lust and car talk over booming electro
  kin: ["2 Live Crew", MC Hammer, Too $hort, Salt-N-Pepa, Beastie Boys, E-40, Run-D.M.C.]
  tracks: |
    Baby Got Back | 1992 | Mack Daddy | 4 | funny, danceable | desire | explicit
    Posse on Broadway | 1988 | Swass | 3 | groovy | city
    Jump on It | 1996 | Return of the Bumpasaurus | 4 | danceable | party
- name: House of Pain
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, hardcore hip hop, boom bap]
  moods: [energetic, aggressive]
  sound: Irish-American bar brawls over squealing loops
  kin: [Cypress Hill, Beastie Boys, Onyx, Naughty By Nature, Run-D.M.C., Public Enemy, EPMD]
  tracks: |
    Jump Around | 1992 | House of Pain | 5 | energetic | party | explicit
    Shamrocks and Shenanigans | 1992 | House of Pain | 4 | energetic | | explicit
    Top o' the Morning to Ya | 1992 | House of Pain | 4 | playful | drinking | explicit
- name: "2 Live Crew"
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, miami bass]
  moods: [energetic, funny]
  sound: filthy chants over speeding 808 bass
  kin: [Sir Mix-A-Lot, Too $hort, Ying Yang Twins, Afrika Bambaataa, Lil Jon, Pitbull, Geto Boys]
  tracks: |
    Me So Horny | 1989 | As Nasty as They Wanna Be | 4 | danceable | desire | explicit
    Hoochie Mama | 1995 | Friday | 5 | danceable | desire | explicit
    Banned in the U.S.A. | 1990 | Banned in the U.S.A. | 4 | rebellious | protest | explicit
