- name: Operation Ivy
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, ska punk, hardcore punk]
  moods: [energetic, raw]
  sound: scrappy Gilman Street ska with a plea for unity
  kin: [Rancid, Choking Victim, The Suicide Machines, Less Than Jake, The Interrupters, Green Day]
  tracks: |
    Sound System | 1989 | Energy | 5 | energetic, uplifting | music
    Knowledge | 1989 | Energy | 5 | raw, anthemic | growing up
    Unity | 1989 | Energy | 4 | energetic, hopeful | protest
- name: Sublime
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, ska punk, reggae rock]
  moods: [sunny, groovy]
  sound: Long Beach backyard reggae, punk and hip hop with a soulful drawl
  kin: [No Doubt, Goldfinger, Reel Big Fish, Operation Ivy, Less Than Jake, The Mighty Mighty Bosstones, 311, The Suicide Machines, Dance Hall Crashers]
  tracks: |
    Santeria | 1996 | Sublime | 3 | sunny, bittersweet | heartbreak, revenge | explicit
    What I Got | 1996 | Sublime | 3 | sunny, happy | love | explicit
    Doin' Time | 1996 | Sublime | 2 | mellow, groovy | summer, heartbreak
    Badfish | 1992 | 40oz. to Freedom | 2 | mellow, sunny | addiction, sea
    Wrong Way | 1996 | Sublime | 4 | energetic, groovy | storytelling | explicit
- name: Less Than Jake
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, ska punk, pop punk, third wave ska]
  moods: [energetic, playful]
  sound: horn-blasted Gainesville songs about leaving your home town
  kin: [Reel Big Fish, Goldfinger, The Mighty Mighty Bosstones, The Suicide Machines, Streetlight Manifesto, NOFX]
  tracks: |
    All My Best Friends Are Metalheads | 1998 | Hello Rockview | 5 | energetic, playful | identity
    The Science of Selling Yourself Short | 2003 | Anthem | 3 | sunny, bittersweet | drinking
    History of a Boring Town | 1998 | Hello Rockview | 4 | energetic, bittersweet | home
- name: Reel Big Fish
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, ska punk, ska, third wave ska]
  moods: [funny, happy, energetic]
  sound: bitter sarcasm in Hawaiian shirts with gleaming horns
  kin: [Less Than Jake, Goldfinger, The Mighty Mighty Bosstones, Streetlight Manifesto, Dance Hall Crashers, Catbite]
  tracks: |
    Sell Out | 1996 | Turn the Radio Off | 4 | happy, funny | music, money
    Take On Me | 1998 | | 5 | happy, energetic | love | from BASEketball
    Beer | 1995 | Everything Sucks | 4 | playful, energetic | drinking, heartbreak | explicit
- name: The Mighty Mighty Bosstones
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, ska punk, ska, third wave ska]
  moods: [energetic, danceable]
  sound: plaid-suited Boston brass behind a gravel-truck voice
  kin: [Reel Big Fish, Less Than Jake, Operation Ivy, Goldfinger, The Interrupters, Rancid]
  tracks: |
    The Impression That I Get | 1997 | Let's Face It | 4 | happy, energetic
    Someday I Suppose | 1993 | Don't Know How to Party | 4 | energetic, playful
    The Rascal King | 1997 | Let's Face It | 4 | danceable, playful | history
- name: Streetlight Manifesto
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, ska punk, ska, third wave ska]
  moods: [energetic, passionate, complex]
  sound: rapid-fire mortality tales with klezmer-tinged horn counterpoint
  kin: [Less Than Jake, Bomb the Music Industry!, Reel Big Fish, The Suicide Machines, Choking Victim, Gogol Bordello]
  tracks: |
    We Will Fall Together | 2007 | Somewhere in the Between | 5 | anthemic, energetic | death
    A Better Place, a Better Time | 2003 | Everything Goes Numb | 4 | hopeful, passionate | mental health | explicit
    Would You Be Impressed? | 2007 | Somewhere in the Between | 5 | energetic, tense | protest
- name: Goldfinger
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, ska punk, pop punk, third wave ska]
  moods: [energetic, happy]
  sound: springy Los Angeles ska-pop that scored a skateboarding generation
  kin: [Less Than Jake, Reel Big Fish, The Suicide Machines, The Interrupters, NOFX, blink-182]
  tracks: |
    Superman | 1997 | Hang-Ups | 5 | happy, energetic | growing up | from Tony Hawk's Pro Skater
    99 Red Balloons | 2000 | Stomping Ground | 5 | energetic, anthemic | war
    Here in Your Bedroom | 1996 | Goldfinger | 4 | energetic, romantic | love
- name: The Interrupters
  country: US
  language: en
  voice: female
  fame: 3
  genres: [punk, ska punk, ska]
  moods: [energetic, uplifting]
  sound: Aimee Allen's rasp over crisp two-tone bounce
  kin: [Rancid, Operation Ivy, Dance Hall Crashers, Catbite, The Distillers, The Mighty Mighty Bosstones]
  tracks: |
    She's Kerosene | 2018 | Fight the Good Fight | 4 | energetic, danceable | heartbreak
    Take Back the Power | 2014 | The Interrupters | 4 | rebellious, anthemic | protest
    Gave You Everything | 2018 | Fight the Good Fight | 4 | anthemic, bittersweet | heartbreak
- name: Ska-P
  country: ES
  language: es
  voice: male
  fame: 3
  genres: [punk, ska punk, ska]
  moods: [rebellious, energetic, playful]
  sound: carnival-speed leftist agitation from Vallecas
  kin: [Gogol Bordello, Operation Ivy, Reel Big Fish, Streetlight Manifesto, Rancid, Mano Negra]
  tracks: |
    El Vals del Obrero | 1996 | El Vals del Obrero | 5 | rebellious, danceable | work, protest | explicit
    Cannabis | 1996 | El Vals del Obrero | 5 | playful, energetic | protest | explicit
    Intifada | 2002 | ¡¡Que Corra la Voz!! | 5 | angry, energetic | war, protest
- name: Choking Victim
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, ska punk, anarcho-punk, crust punk]
  moods: [raw, rebellious]
  sound: squat-born, nihilistic ska with a shredded throat
  kin: [Operation Ivy, Days N Daze, The Suicide Machines, Streetlight Manifesto, Crass, Mischief Brew]
  tracks: |
    500 Channels | 1999 | No Gods / No Managers | 5 | rebellious, energetic | protest | explicit
    Crack Rock Steady | 1999 | No Gods / No Managers | 4 | raw, rebellious | crime | explicit
    Infested | | | 4 | raw, playful | | explicit
- name: Bomb the Music Industry!
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, ska punk, indie rock]
  moods: [raw, euphoric]
  sound: giveaway laptop ska-punk about being broke and anxious
  kin: [Jeff Rosenstock, AJJ, Streetlight Manifesto, PUP, The Taxpayers, Catbite]
  tracks: |
    Everybody That You Love | 2011 | Vacation | 5 | euphoric, raw | love
    Hurricane Waves | 2011 | Vacation | 4 | sunny, bittersweet | sea
    Campaign for a Better Next Weekend | 2011 | Vacation | 3 | bittersweet, passionate | mental health
- name: Dance Hall Crashers
  country: US
  language: en
  voice: female
  fame: 1
  genres: [punk, ska punk, pop punk, third wave ska]
  moods: [happy, energetic]
  sound: two women in tart close harmony over Berkeley ska-pop
  kin: [The Interrupters, Catbite, Reel Big Fish, No Doubt, Operation Ivy, Goldfinger]
  tracks: |
    Enough | 1995 | Lockjaw | 4 | energetic, bittersweet | heartbreak
    Lost Again | 1997 | Honey, I'm Homely! | 4 | playful, energetic
    He Wants Me Back | | | 4 | playful, danceable | heartbreak
- name: Catbite
  country: US
  language: en
  voice: female
  fame: 1
  genres: [ska, ska punk, power pop]
  moods: [happy, danceable]
  sound: soulful, organ-driven Philadelphia ska with garage-pop snap
  kin: [The Interrupters, Dance Hall Crashers, Reel Big Fish, Bomb the Music Industry!, Operation Ivy, The Selecter]
  tracks: |
    Call Your Bluff | 2021 | Nice One | 4 | danceable, confident
    Not Ur Baby | 2021 | Nice One | 4 | confident, playful | freedom
    Bad Influence | 2021 | Nice One | 3 | groovy, sunny
- name: The Suicide Machines
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, ska punk, hardcore punk, third wave ska]
  moods: [energetic, raw]
  sound: hornless Detroit ska played at hardcore tempo
  kin: [Operation Ivy, Less Than Jake, Goldfinger, Choking Victim, Rancid, Streetlight Manifesto]
  tracks: |
    New Girl | 1996 | Destruction by Definition | 5 | energetic, playful | love | from Tony Hawk's Pro Skater
    No Face | 1996 | Destruction by Definition | 4 | energetic, danceable
    S.O.S. | 1996 | Destruction by Definition | 5 | energetic, rebellious | protest
- name: Dropkick Murphys
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, celtic punk, folk punk]
  moods: [anthemic, energetic]
  sound: bagpipes, union songs and bar-room roars from Boston
  kin: [Flogging Molly, Rancid, Cock Sparrer, The Bouncing Souls, Gogol Bordello, Frank Turner, The Pogues]
  tracks: |
    I'm Shipping Up to Boston | 2005 | The Warrior's Code | 5 | aggressive, anthemic | sea | from The Departed
    Rose Tattoo | 2013 | Signed and Sealed in Blood | 3 | anthemic, nostalgic | family
    The State of Massachusetts | 2007 | The Meanest of Times | 5 | energetic, anthemic | family
    Johnny, I Hardly Knew Ya | 2007 | The Meanest of Times | 5 | anthemic, angry | war
    The Season's Upon Us | 2012 | Signed and Sealed in Blood | 3 | funny, playful | christmas, family | explicit
- name: Flogging Molly
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, celtic punk, folk punk, celtic rock]
  moods: [energetic, passionate]
  sound: a Dubliner's exile songs with fiddle and accordion flying
  kin: [Dropkick Murphys, Gogol Bordello, Frank Turner, Mischief Brew, Social Distortion, The Bouncing Souls, The Pogues]
  tracks: |
    Drunken Lullabies | 2002 | Drunken Lullabies | 5 | energetic, anthemic | history, drinking
    Devil's Dance Floor | 2000 | Swagger | 5 | danceable, energetic | dancing, desire
    If I Ever Leave This World Alive | 2002 | Drunken Lullabies | 3 | bittersweet, warm | death, friendship
- name: Gogol Bordello
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, gypsy punk, folk punk]
  moods: [energetic, playful]
  sound: riotous immigrant cabaret with sawing violin and accordion
  kin: [Flogging Molly, Ska-P, Dropkick Murphys, Mischief Brew, Streetlight Manifesto, Mano Negra]
  tracks: |
    Start Wearing Purple | 2005 | Gypsy Punks: Underdog World Strike | 4 | playful, quirky | love
    Wonderlust King | 2007 | Super Taranta! | 5 | energetic, euphoric | travel
    Through the Roof 'n' Underground | 2002 | Multi Kontra Culti vs. Irony | 3 | bittersweet, raw | freedom | from Wristcutters: A Love Story
- name: AJJ
  aliases: [Andrew Jackson Jihad]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, folk punk, anti-folk]
  moods: [quirky, raw, funny]
  sound: cheerfully strummed songs about cruelty, anxiety and trying to be kind
  kin: [Ramshackle Glory, Jeff Rosenstock, The Taxpayers, "Defiance, Ohio", The Front Bottoms, The Mountain Goats]
  tracks: |
    Brave as a Noun | 2007 | People Who Can Eat People Are the Luckiest People in the World | 4 | raw, energetic | mental health | explicit
    Body Terror Song | 2020 | Good Luck Everybody | 2 | sad, quirky | mental health
    Big Bird | 2011 | Knife Man | 2 | sad, passionate | mental health
- name: Frank Turner
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [folk, folk punk, folk rock, singer-songwriter]
  moods: [uplifting, passionate]
  sound: an ex-hardcore singer's wordy, arms-round-shoulders pub anthems
  kin: [Against Me!, The Menzingers, Flogging Molly, The Front Bottoms, Dropkick Murphys]
  beyond: [Billy Bragg]
  tracks: |
    Recovery | 2013 | Tape Deck Heart | 4 | uplifting, bittersweet | heartbreak, addiction
    I Still Believe | 2010 | England Keep My Bones | 4 | anthemic, uplifting | music
    Be More Kind | 2018 | Be More Kind | 2 | tender, hopeful
- name: The Front Bottoms
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, folk punk, emo]
  moods: [quirky, bittersweet]
  sound: talky, awkward overshares with acoustic guitar and toy trumpet
  kin: [Modern Baseball, AJJ, PUP, Joyce Manor, Say Anything, Jeff Rosenstock]
  tracks: |
    Twin Size Mattress | 2013 | Talon of the Hawk | 4 | bittersweet, passionate | friendship, addiction
    Be Nice to Me | | | 4 | quirky, bittersweet | heartbreak
    Flashlight | 2011 | The Front Bottoms | 4 | quirky, energetic | heartbreak
- name: Days N Daze
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [punk, folk punk, anarcho-punk]
  moods: [raw, energetic]
  sound: washboard, trumpet and two voices screaming Houston thrashgrass
  kin: [Ramshackle Glory, Mischief Brew, Choking Victim, AJJ, "Defiance, Ohio", The Taxpayers]
  tracks: |
    Misanthropic Drunken Loner | 2013 | Rogue Taxidermy | 4 | raw, playful | loneliness, drinking | explicit
    Call in the Coroner | 2013 | Rogue Taxidermy | 5 | raw, energetic | | explicit
    Post Party Depression | 2013 | Rogue Taxidermy | 4 | raw, bittersweet | addiction | explicit
- name: "Defiance, Ohio"
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [punk, folk punk, anarcho-punk]
  moods: [hopeful, raw]
  sound: cello, fiddle and everybody singing at once about community
  kin: [Ramshackle Glory, Against Me!, AJJ, Mischief Brew, The Taxpayers, Days N Daze]
  tracks: |
    Oh, Susquehanna! | 2006 | The Great Depression | 4 | nostalgic, passionate | nature, home
    I Don't Want Solidarity If It Means Holding Hands with You | 2003 | Share What Ya Got | 4 | raw, rebellious | protest | explicit
    Petty Problems | 2006 | The Great Depression | 4 | energetic, raw
- name: Ramshackle Glory
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, folk punk, anarcho-punk]
  moods: [raw, hopeful]
  sound: Pat the Bunny's ragged songs of getting sober and staying radical
  kin: [AJJ, "Defiance, Ohio", Days N Daze, Mischief Brew, The Taxpayers, Against Me!]
  tracks: |
    Your Heart Is a Muscle the Size of Your Fist | 2011 | Live the Dream | 3 | hopeful, raw | grief, perseverance | explicit
    From Here to Utopia | 2011 | Live the Dream | 4 | passionate, raw | addiction | explicit
    We Are All Compost in Training | 2011 | Live the Dream | 2 | reflective, raw | addiction | explicit
- name: Mischief Brew
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, folk punk, anarcho-punk]
  moods: [rebellious, raw]
  sound: Erik Petersen's carnival-barker ballads for tramps and agitators
  kin: ["Defiance, Ohio", Ramshackle Glory, Days N Daze, Against Me!, AJJ, Gogol Bordello]
  tracks: |
    Roll Me Through the Gates of Hell | | | 4 | rebellious, anthemic | protest
    Thanks, Bastards! | 2006 | Songs from Under the Sink | 4 | rebellious, playful | protest | explicit
    Coffee, God, and Cigarettes | 2006 | Songs from Under the Sink | 3 | playful, raw | addiction
- name: The Taxpayers
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, folk punk, art punk]
  moods: [raw, quirky]
  sound: ramshackle horns and ranted biographies of American ruin
  kin: [AJJ, Ramshackle Glory, "Defiance, Ohio", Bomb the Music Industry!, Mischief Brew, Days N Daze]
  tracks: |
    I Love You Like an Alcoholic | 2012 | God, Forgive These Bastards | 3 | dark, playful | love, drinking
    Hungry Dog in the Street | 2012 | God, Forgive These Bastards | 3 | raw, dark | storytelling
    Medicines | | | 4 | raw, energetic
- name: Bikini Kill
  country: US
  language: en
  voice: female
  fame: 3
  genres: [punk, riot grrrl, punk rock]
  moods: [rebellious, angry, raw]
  sound: Kathleen Hanna's taunting howl calling girls to the front
  kin: [Bratmobile, Heavens To Betsy, Huggy Bear, Sleater-Kinney, Le Tigre, X-Ray Spex, Babes In Toyland]
  tracks: |
    Rebel Girl | 1993 | Pussy Whipped | 4 | anthemic, rebellious | friendship
    Double Dare Ya | 1991 | Revolution Girl Style Now | 4 | raw, rebellious | protest | explicit
    Feels Blind | 1991 | Revolution Girl Style Now | 3 | angry, passionate | identity
- name: Bratmobile
  country: US
  language: en
  voice: female
  fame: 2
  genres: [punk, riot grrrl, garage punk]
  moods: [raw, playful]
  sound: playground taunts over bare, surfy guitar
  kin: [Bikini Kill, Heavens To Betsy, Huggy Bear, Le Tigre, Team Dresch, Sleater-Kinney]
  tracks: |
    Cool Schmool | 1993 | Pottymouth | 4 | playful, rebellious | identity | explicit
    Cherry Bomb | 1993 | Pottymouth | 4 | raw, rebellious
    Gimme Brains | 2000 | Ladies, Women and Girls | 4 | playful, confident | | explicit
- name: Le Tigre
  country: US
  language: en
  voice: female
  fame: 3
  genres: [punk, dance-punk, electroclash, riot grrrl, synth punk]
  moods: [danceable, rebellious, playful]
  sound: feminist theory as a thrift-store drum-machine dance party
  kin: [Bikini Kill, Bratmobile, Sleater-Kinney, Lambrini Girls, X-Ray Spex, Big Joanie]
  beyond: [Peaches]
  tracks: |
    Deceptacon | 1999 | Le Tigre | 5 | danceable, rebellious | music | explicit
    Hot Topic | 1999 | Le Tigre | 3 | playful, groovy | identity, history
    Phanta | 1999 | Le Tigre | 4 | quirky, danceable
- name: Babes In Toyland
  country: US
  language: en
  voice: female
  fame: 2
  genres: [punk, grunge, noise rock]
  moods: [angry, raw, noisy]
  sound: Kat Bjelland's possessed screams over pounding Minneapolis toms
  kin: [L7, 7 Year Bitch, Bikini Kill, Hole, The Gits, Heavens To Betsy, Mannequin Pussy]
  tracks: |
    Bruise Violet | 1992 | Fontanelle | 5 | angry, raw | revenge | explicit
    Sweet '69 | 1995 | Nemesisters | 4 | groovy, raw | desire
    He's My Thing | 1990 | Spanking Machine | 4 | raw, aggressive | desire
- name: Heavens To Betsy
  country: US
  language: en
  voice: female
  fame: 1
  genres: [punk, riot grrrl, indie rock]
  moods: [raw, angry]
  sound: a teenage Corin Tucker's wail with just guitar and drums
  kin: [Sleater-Kinney, Bikini Kill, Bratmobile, Team Dresch, Huggy Bear, Babes In Toyland]
  tracks: |
    Axemen | 1994 | Calculated | 4 | raw, tense | growing up
    Terrorist | 1994 | Calculated | 5 | angry, raw | revenge | explicit
    Complicated | 1994 | Calculated | 3 | raw, melancholic | heartbreak
- name: Huggy Bear
  country: GB
  language: en
  voice: mixed
  fame: 1
  genres: [punk, riot grrrl, noise rock, queercore]
  moods: [noisy, rebellious]
  sound: boy-girl revolutionaries shouting zine manifestos in Britain
  kin: [Bikini Kill, Bratmobile, Heavens To Betsy, Team Dresch, Lambrini Girls, Crass]
  tracks: |
    Her Jazz | 1993 | | 5 | rebellious, noisy | protest
    Pansy Twist | 1993 | Taking the Rough with the Smooch | 5 | raw, noisy | identity
- name: Team Dresch
  country: US
  language: en
  voice: female
  fame: 1
  genres: [punk, queercore, riot grrrl]
  moods: [passionate, raw]
  sound: queer survival songs with tangled, melodic Portland guitars
  kin: [Sleater-Kinney, Heavens To Betsy, Bikini Kill, Bratmobile, The Gits, Jawbreaker]
  tracks: |
    She's Amazing | 1995 | Personal Best | 4 | passionate, uplifting | identity
    Freewheel | 1995 | Personal Best | 4 | playful, energetic | heartbreak
    Hate the Christian Right! | 1995 | Personal Best | 5 | angry, raw | protest | explicit
- name: The Gits
  country: US
  language: en
  voice: female
  fame: 2
  genres: [punk, punk rock, grunge]
  moods: [passionate, raw]
  sound: Mia Zapata's blues-soaked voice over lean Seattle punk
  kin: [7 Year Bitch, L7, The Distillers, Babes In Toyland, Avengers, Bikini Kill]
  tracks: |
    Second Skin | 1991 | Frenching the Bully | 5 | passionate, raw | mental health
    Another Shot of Whiskey | 1992 | Frenching the Bully | 4 | raw, passionate | drinking
    Absynthe | 1992 | Frenching the Bully | 5 | raw, energetic
- name: 7 Year Bitch
  country: US
  language: en
  voice: female
  fame: 1
  genres: [punk, riot grrrl, grunge]
  moods: [angry, raw]
  sound: prowling bass and Selene Vigil's spoken, seething threats
  kin: [The Gits, Babes In Toyland, L7, Bikini Kill, Bratmobile, Heavens To Betsy]
  tracks: |
    The Scratch | 1994 | ¡Viva Zapata! | 4 | confident, raw | desire
    M.I.A. | 1994 | ¡Viva Zapata! | 4 | angry, dark | grief, revenge
    Dead Men Don't Rape | 1992 | Sick 'Em | 4 | angry, raw | protest | explicit
- name: Mannequin Pussy
  country: US
  language: en
  voice: female
  fame: 2
  genres: [punk, punk rock, indie rock]
  moods: [passionate, raw]
  sound: Philadelphia punk swinging between swoon and snarl
  kin: [Amyl and The Sniffers, Scowl, Lambrini Girls, Bikini Kill, Soul Glo, The Distillers]
  tracks: |
    Drunk II | 2019 | Patience | 4 | passionate, sad | heartbreak, drinking | explicit
    I Got Heaven | 2023 | I Got Heaven | 4 | angry, dreamy | faith | explicit
    Romantic | 2016 | Romantic | 4 | noisy, passionate | longing
- name: The Linda Lindas
  country: US
  language: en
  voice: female
  fame: 2
  genres: [punk, pop punk, riot grrrl]
  moods: [energetic, playful]
  sound: Los Angeles schoolgirls trading power-pop hooks and hardcore yells
  kin: [Bikini Kill, Meet Me @ The Altar, Bratmobile, Sleater-Kinney, The Interrupters, Otoboke Beaver]
  tracks: |
    Oh! | 2021 | Growing Up | 4 | energetic, playful
    Racist, Sexist Boy | 2021 | Growing Up | 4 | angry, raw | protest
    Growing Up | 2022 | Growing Up | 4 | uplifting, energetic | growing up, friendship
- name: Lambrini Girls
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [punk, riot grrrl, noise rock]
  moods: [angry, funny, noisy]
  sound: sarcastic Brighton rants over blown-out fuzz bass
  kin: [Amyl and The Sniffers, Bikini Kill, IDLES, Mannequin Pussy, Huggy Bear, Otoboke Beaver]
  tracks: |
    Cuntology 101 | 2025 | Who Let the Dogs Out | 4 | danceable, funny | self-belief | explicit
    Company Culture | 2024 | Who Let the Dogs Out | 5 | angry, noisy | work, protest | explicit
    God's Country | 2024 | | 5 | angry, rebellious | protest | explicit
- name: Otoboke Beaver
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [punk, hardcore punk, garage punk]
  moods: [quirky, aggressive, funny]
  sound: stop-start Kyoto tantrums drilled to comic perfection
  kin: [Bikini Kill, Lambrini Girls, Amyl and The Sniffers, The Linda Lindas, Bratmobile, Melt-Banana]
  tracks: |
    Don't Light My Fire | 2019 | Itekoma Hits | 5 | aggressive, quirky
    I Am Not Maternal | 2022 | Super Champon | 5 | funny, energetic | identity
    Yakitori | 2022 | Super Champon | 5 | quirky, energetic | revenge
- name: Big Joanie
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [punk, post-punk, riot grrrl]
  moods: [raw, hypnotic]
  sound: Black feminist punk with girl-group harmonies and stand-up drums
  kin: [X-Ray Spex, Sleater-Kinney, Bikini Kill, Bratmobile, Le Tigre, Team Dresch]
  tracks: |
    Fall Asleep | 2018 | Sistahs | 4 | groovy, raw
    In My Arms | 2022 | Back Home | 3 | warm, romantic | longing
    Happier Still | 2022 | Back Home | 4 | raw, energetic | mental health
- name: The Specials
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [ska, 2 tone, new wave]
  moods: [danceable, rebellious]
  sound: deadpan reports on urban decay over jumping ska
  kin: [Madness, The Selecter, The Clash, Prince Buster, Toots & The Maytals, Desmond Dekker, The Ruts]
  tracks: |
    Ghost Town | 1981 | | 2 | eerie,dark | city,protest
    A Message to You Rudy | 1979 | The Specials | 3 | sunny,groovy
    Gangsters | 1979 | | 4 | danceable,tense | crime
    Too Much Too Young | 1979 | The Specials | 4 | rebellious,danceable | growing up
- name: Madness
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [ska, 2 tone, pop, new wave]
  moods: [playful, bittersweet]
  sound: nutty music-hall ska about ordinary London life
  kin: [The Specials, The Selecter, Squeeze, The Kinks, Prince Buster, The Mighty Mighty Bosstones]
  tracks: |
    Our House | 1982 | The Rise & Fall | 4 | happy,nostalgic | home,family
    It Must Be Love | 1981 | | 3 | romantic,happy | love
    Baggy Trousers | 1980 | Absolutely | 5 | playful,nostalgic | growing up
    House of Fun | 1982 | | 4 | playful,funny | birthday,growing up
- name: The Selecter
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [ska, 2 tone, new wave]
  moods: [danceable, tense]
  sound: urgent, organ-driven ska with a piercing lead voice
  kin: [The Specials, Madness, The Interrupters, Dance Hall Crashers, Prince Buster, Catbite]
  tracks: |
    On My Radio | 1979 | | 4 | danceable,quirky | music
    Three Minute Hero | 1980 | Too Much Pressure | 5 | energetic,danceable | work
    Missing Words | 1980 | Too Much Pressure | 3 | bittersweet,groovy | heartbreak
- name: The Pogues
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk, celtic punk, irish folk, folk punk, celtic rock]
  moods: [raw, bittersweet, energetic]
  sound: slurred gutter poetry over breakneck Irish reels
  kin: [The Dubliners, Flogging Molly, Dropkick Murphys, The Waterboys, The Clash, Lankum, Planxty]
  tracks: |
    Fairytale of New York | 1987 | If I Should Fall from Grace with God | 3 | bittersweet,nostalgic | christmas,drinking | explicit; with Kirsty MacColl; voice mixed
    Dirty Old Town | 1985 | Rum Sodomy & the Lash | 2 | nostalgic,warm | city
    If I Should Fall from Grace with God | 1988 | If I Should Fall from Grace with God | 5 | energetic,rebellious | death
    A Rainy Night in Soho | 1986 | | 2 | romantic,nostalgic | love,rain
    A Pair of Brown Eyes | 1985 | Rum Sodomy & the Lash | 2 | bittersweet | drinking,war
- name: 311
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, reggae rock, rap rock]
  moods: [sunny, groovy]
  sound: good-vibes blends of crunchy riffs, reggae and rap
  kin: [Sublime, Incubus, Red Hot Chili Peppers, No Doubt, P.O.D., Skindred]
  tracks: |
    Amber | 2001 | From Chaos | 2 | sunny,mellow | love
    Down | 1995 | 311 | 4 | energetic,groovy | friendship | explicit
    Beautiful Disaster | 1997 | Transistor | 4 | groovy,heavy
