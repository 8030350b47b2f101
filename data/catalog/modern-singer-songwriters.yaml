- name: Jeff Buckley
  country: US
  language: en
  voice: male
  fame: 4
  genres: [alternative rock, singer-songwriter, folk rock]
  moods: [passionate, romantic, ethereal]
  sound: a soaring, devotional voice over chiming, restless guitar
  kin: [Tim Buckley, Radiohead, Elliott Smith, Damien Rice, Hozier, Fiona Apple, Rufus Wainwright, Moses Sumney, Terry Reid]
  tracks: |
    Hallelujah | 1994 | Grace | 1 | spiritual, sad | love, faith
    Lover, You Should've Come Over | 1994 | Grace | 2 | passionate, sad | longing, heartbreak
    Last Goodbye | 1994 | Grace | 3 | bittersweet, passionate | farewell
    Grace | 1994 | Grace | 4 | passionate, epic | death
    Everybody Here Wants You | 1998 | Sketches for My Sweetheart the Drunk | 2 | sensual, smooth | desire
    Lilac Wine | 1994 | Grace | 1 | tender,melancholic | longing,drinking
    So Real | 1994 | Grace | 3 | passionate,eerie | love
    Dream Brother | 1994 | Grace | 3 | hypnotic, dark | family | deep
- name: Fiona Apple
  country: US
  language: en
  voice: female
  fame: 4
  genres: [art pop, singer-songwriter, piano rock]
  moods: [passionate, raw, complex]
  sound: bruising piano, clattering percussion and ferociously exact words
  kin: [Tori Amos, Regina Spektor, PJ Harvey, Mitski, Cat Power, St. Vincent, Joanna Newsom, Laura Nyro, Happy Rhodes]
  tracks: |
    Criminal | 1996 | Tidal | 3 | sensual, dark | desire
    Paper Bag | 1999 | When the Pawn... | 3 | bittersweet, playful | longing
    I Want You to Love Me | 2020 | Fetch the Bolt Cutters | 2 | passionate, raw | longing
    Fast as You Can | 1999 | When the Pawn... | 4 | tense, complex | love
    I Know | 1999 | When the Pawn... | 1 | sad, tender | longing
    Shadowboxer | 1996 | Tidal | 2 | sensual,melancholic | heartbreak
    Sleep to Dream | 1996 | Tidal | 3 | angry,confident | heartbreak
    Valentine | 2012 | The Idler Wheel... | 2 | sad, raw | longing | deep
- name: Tori Amos
  country: US
  language: en
  voice: female
  fame: 4
  genres: [art pop, singer-songwriter, piano rock]
  moods: [passionate, complex, melancholic]
  sound: torrential piano and cryptic confessions about God, sex and survival
  kin: [Kate Bush, Fiona Apple, Regina Spektor, PJ Harvey, Alanis Morissette, Joanna Newsom, Florence + The Machine, Laura Nyro, Happy Rhodes]
  tracks: |
    Cornflake Girl | 1994 | Under the Pink | 4 | quirky, passionate | friendship
    Winter | 1992 | Little Earthquakes | 1 | tender, nostalgic | family, winter
    Silent All These Years | 1991 | Little Earthquakes | 2 | reflective, tender | identity
    A Sorta Fairytale | 2002 | Scarlet's Walk | 3 | bittersweet, mellow | road, heartbreak
    Crucify | 1992 | Little Earthquakes | 3 | passionate, tense | faith
- name: Cat Power
  country: US
  language: en
  voice: female
  fame: 4
  genres: [singer-songwriter, indie rock, indie folk]
  moods: [melancholic, sparse, nocturnal]
  sound: a smoky, wounded drawl over skeletal guitar and Memphis soul
  kin: [Sharon Van Etten, Angel Olsen, Feist, PJ Harvey, Bill Callahan, Nina Nastasia, Mazzy Star]
  tracks: |
    Sea of Love | 2000 | The Covers Record | 1 | tender, sparse | love | from Juno
    The Greatest | 2006 | The Greatest | 2 | melancholic, lush
    Metal Heart | 1998 | Moon Pix | 2 | sad, raw
    Cross Bones Style | 1998 | Moon Pix | 3 | hypnotic, eerie
    Manhattan | 2012 | Sun | 3 | nocturnal, bittersweet | city
- name: Phoebe Bridgers
  country: US
  language: en
  voice: female
  fame: 4
  genres: [indie folk, indie rock, singer-songwriter]
  moods: [sad, tender, melancholic]
  sound: feathery deadpan about ghosts and bad exes over underwater guitars
  kin: [Julien Baker, Lucy Dacus, boygenius, Elliott Smith, Bright Eyes, Soccer Mommy, Adrianne Lenker, Mitski, Haley Heynderickx, Florist]
  tracks: |
    Motion Sickness | 2017 | Stranger in the Alps | 3 | bittersweet, melancholic | heartbreak
    Scott Street | 2017 | Stranger in the Alps | 2 | nostalgic, sad | loneliness
    Kyoto | 2020 | Punisher | 4 | bittersweet, energetic | family, travel | explicit
    I Know the End | 2020 | Punisher | 3 | epic, melancholic | road, death
    Moon Song | 2020 | Punisher | 1 | sad, tender | longing
    Funeral | 2017 | Stranger in the Alps | 1 | sad, sparse | death, mental health
    Chinese Satellite | 2020 | Punisher | 3 | melancholic, lush | faith | deep
    You Missed My Heart | 2017 | Stranger in the Alps | 1 | sad, dark | storytelling, death | deep
- name: boygenius
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, indie folk, singer-songwriter]
  moods: [bittersweet, tender, passionate]
  sound: three songwriters' close harmonies on friendship and self-sabotage
  kin: [Phoebe Bridgers, Lucy Dacus, Julien Baker, Big Thief, Waxahatchee, Snail Mail, MUNA]
  tracks: |
    Not Strong Enough | 2023 | the record | 4 | anthemic, bittersweet | mental health
    Cool About It | 2023 | the record | 2 | tender, sad | heartbreak
    Me & My Dog | 2018 | boygenius | 3 | passionate, sad | heartbreak
- name: Julien Baker
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie folk, indie rock, singer-songwriter]
  moods: [sad, sparse, passionate]
  sound: looped guitar and prayers about relapse that rise to a shout
  kin: [Phoebe Bridgers, Lucy Dacus, boygenius, Daughter, Pedro The Lion, Frightened Rabbit, Sharon Van Etten]
  tracks: |
    Sprained Ankle | 2015 | Sprained Ankle | 1 | sad, sparse | mental health
    Appointments | 2017 | Turn Out the Lights | 2 | sad, passionate | mental health
    Hardline | 2021 | Little Oblivions | 3 | epic, sad | addiction
- name: Lucy Dacus
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, singer-songwriter, indie folk]
  moods: [reflective, warm, nostalgic]
  sound: a warm, steady alto rereading old diaries over slow-building guitars
  kin: [Julien Baker, Phoebe Bridgers, boygenius, Julia Jacklin, Snail Mail, Waxahatchee, Mitski]
  tracks: |
    Night Shift | 2017 | Historian | 3 | passionate, bittersweet | heartbreak | explicit
    Hot & Heavy | 2021 | Home Video | 4 | nostalgic, warm | growing up
    I Don't Wanna Be Funny Anymore | 2015 | No Burden | 3 | bittersweet, reflective | identity
- name: Angel Olsen
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie folk, indie rock, singer-songwriter]
  moods: [passionate, melancholic, dreamy]
  sound: a trembling old-time croon that can swell to a storm
  kin: [Sharon Van Etten, Weyes Blood, Julia Jacklin, Big Thief, Cat Power, Mitski, Aldous Harding]
  tracks: |
    Shut Up Kiss Me | 2016 | My Woman | 4 | passionate, confident | desire
    Unfucktheworld | 2014 | Burn Your Fire for No Witness | 1 | lonely, sparse | heartbreak | explicit
    Lark | 2019 | All Mirrors | 3 | epic, lush | heartbreak
- name: Sharon Van Etten
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, indie folk, singer-songwriter]
  moods: [passionate, melancholic, reflective]
  sound: slow-burning survivor's songs in dusky, sidelong harmonies
  kin: [Angel Olsen, Cat Power, The National, Waxahatchee, Julia Jacklin, Lucy Dacus, PJ Harvey]
  tracks: |
    Seventeen | 2019 | Remind Me Tomorrow | 4 | nostalgic, anthemic | growing up, city
    Every Time the Sun Comes Up | 2014 | Are We There | 2 | bittersweet, mellow | | explicit
    Love More | 2010 | Epic | 1 | hypnotic, sad | heartbreak
- name: Weyes Blood
  country: US
  language: en
  voice: female
  fame: 3
  genres: [baroque pop, art pop, singer-songwriter]
  moods: [lush, dreamy, melancholic]
  sound: a serene seventies alto singing modern dread over celestial strings
  kin: [Father John Misty, Angel Olsen, Jessica Pratt, Carpenters, Aldous Harding, Cassandra Jenkins, Beach House]
  tracks: |
    Andromeda | 2019 | Titanic Rising | 2 | dreamy, lush | longing, space
    Movies | 2019 | Titanic Rising | 2 | ethereal, epic
    It's Not Just Me, It's Everybody | 2022 | And in the Darkness, Hearts Aglow | 2 | lush, reflective | loneliness
    Everyday | 2019 | Titanic Rising | 3 | sunny, bittersweet | love
- name: Father John Misty
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, chamber pop, singer-songwriter]
  moods: [lush, funny, romantic]
  sound: golden-voiced sarcasm about love and doom with Hollywood strings
  kin: [Weyes Blood, Fleet Foxes, Harry Nilsson, Andy Shauf, Andrew Bird, The Divine Comedy, Angel Olsen]
  tracks: |
    Real Love Baby | 2016 | | 3 | sunny, romantic | love
    Chateau Lobby #4 (in C for Two Virgins) | 2014 | I Love You, Honeybear | 3 | romantic, lush | love, wedding
    Hollywood Forever Cemetery Sings | 2012 | Fear Fun | 3 | dark, groovy | death
- name: Laura Marling
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie folk, folk, singer-songwriter]
  moods: [reflective, tender, sparse]
  sound: cool, old-souled English storytelling over deft open-tuned guitar
  kin: [Joni Mitchell, This Is The Kit, Feist, Julia Jacklin, Adrianne Lenker, Aldous Harding, Nina Nastasia]
  tracks: |
    Ghosts | 2008 | Alas, I Cannot Swim | 3 | bittersweet, warm | love
    Rambling Man | 2010 | I Speak Because I Can | 3 | passionate, reflective | identity
    Song for Our Daughter | 2020 | Song for Our Daughter | 2 | tender, lush | family
    Goodbye England (Covered in Snow) | 2009 | I Speak Because I Can | 2 | nostalgic, tender | winter, home
- name: Damien Rice
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [indie folk, singer-songwriter, folk]
  moods: [sad, passionate, raw]
  sound: whisper-to-wail heartbreak with cello and a second, ghostly voice
  kin: [Jeff Buckley, Ben Howard, Hozier, Bon Iver, Iron & Wine]
  beyond: [Glen Hansard, Lisa Hannigan]
  tracks: |
    The Blower's Daughter | 2001 | O | 1 | sad, passionate | longing | from Closer
    9 Crimes | 2006 | 9 | 1 | sad, sparse | heartbreak | voice mixed
    Cannonball | 2002 | O | 2 | tender, melancholic | love
- name: Hozier
  country: IE
  language: en
  voice: male
  fame: 4
  genres: [singer-songwriter, indie folk, blues rock, soul]
  moods: [passionate, romantic, spiritual]
  sound: gospel-sized Irish blues about love, graves and bogs
  kin: [Noah Kahan, Florence + The Machine, Jeff Buckley, The Lumineers, Lord Huron, Damien Rice, Ben Howard, Josh Garrels, John Mark McMillan]
  tracks: |
    Take Me to Church | 2013 | Hozier | 3 | passionate, dark | love, faith
    Too Sweet | 2024 | Unheard | 3 | groovy, confident | love, drinking
    Work Song | 2014 | Hozier | 2 | spiritual, romantic | love, death
    Cherry Wine | 2013 | Hozier | 1 | tender, sad | love
    Someone New | 2014 | Hozier | 3 | warm, playful | love
    Would That I | 2019 | Wasteland, Baby! | 3 | passionate, uplifting | love
    In a Week | 2014 | Hozier | 1 | tender, dark | death, nature | deep; with Karen Cowley
    Shrike | 2018 | Wasteland, Baby! | 1 | tender, melancholic | longing | deep
- name: Aldous Harding
  country: NZ
  language: en
  voice: female
  fame: 3
  genres: [indie folk, art pop, singer-songwriter]
  moods: [quirky, sparse, eerie]
  sound: riddles sung in a different voice each time over neat, dry grooves
  kin: [Cate Le Bon, Jessica Pratt, Weyes Blood, Julia Jacklin, Joanna Newsom, This Is The Kit, Angel Olsen]
  tracks: |
    The Barrel | 2019 | Designer | 3 | quirky, groovy
    Imagining My Man | 2017 | Party | 2 | melancholic, quirky | love
    Horizon | 2017 | Party | 1 | sparse, passionate | farewell
- name: Julia Jacklin
  country: AU
  language: en
  voice: female
  fame: 3
  genres: [indie folk, indie rock, singer-songwriter]
  moods: [bittersweet, tender, reflective]
  sound: candid break-up post-mortems in an aching country-tinged croon
  kin: [Angel Olsen, Lucy Dacus, Courtney Barnett, Sharon Van Etten, Faye Webster, Haley Heynderickx]
  beyond: [Stella Donnelly]
  tracks: |
    Don't Know How to Keep Loving You | 2019 | Crushing | 2 | sad, passionate | heartbreak
    Pressure to Party | 2019 | Crushing | 4 | energetic, bittersweet | heartbreak, party
    Pool Party | 2016 | Don't Let the Kids Win | 2 | bittersweet, mellow | love, addiction
- name: Andy Shauf
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [indie folk, chamber pop, singer-songwriter]
  moods: [mellow, tender, melancholic]
  sound: awkward party scenes murmured over clarinets and muffled drums
  kin: [Elliott Smith, Father John Misty, Cassandra Jenkins, Andrew Bird, Faye Webster, Weyes Blood, Randy Newman]
  tracks: |
    The Magician | 2016 | The Party | 2 | lush, melancholic
    Quite Like You | 2016 | The Party | 3 | mellow, bittersweet | party, storytelling
    Neon Skyline | 2020 | The Neon Skyline | 3 | warm, mellow | drinking, friendship
- name: Regina Spektor
  country: US
  language: en
  voice: female
  fame: 4
  genres: [indie pop, singer-songwriter, anti-folk]
  moods: [quirky, playful, tender]
  sound: conservatory piano, glottal hiccups and odd little New York fables
  kin: [Fiona Apple, Tori Amos, Feist, Joanna Newsom, Andrew Bird, Sidney Gish, Ben Folds]
  tracks: |
    Us | 2003 | Soviet Kitsch | 4 | uplifting, lush | love | from (500) Days of Summer
    Samson | 2002 | Begin to Hope | 1 | tender, sad | love
    Fidelity | 2006 | Begin to Hope | 3 | playful, romantic | love
    You've Got Time | 2013 | | 4 | tense, energetic | crime | from Orange Is the New Black
    Two Birds | 2009 | Far | 3 | playful, bittersweet | heartbreak
- name: Cassandra Jenkins
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie folk, art pop, singer-songwriter]
  moods: [calm, reflective, atmospheric]
  sound: overheard conversations and grief set adrift on soft saxophone
  kin: [Julie Byrne, Weyes Blood, Bill Callahan, Andy Shauf, Florist, Aldous Harding]
  beyond: [The Weather Station]
  tracks: |
    Hard Drive | 2021 | An Overview on Phenomenal Nature | 2 | meditative, hopeful | grief, storytelling
    Michelangelo | 2021 | An Overview on Phenomenal Nature | 2 | warm, reflective
    Delphinium Blue | 2024 | My Light, My Destroyer | 2 | dreamy, atmospheric | work
- name: John Mayer
  country: US
  language: en
  voice: male
  fame: 5
  genres: [singer-songwriter, pop rock, blues rock, soft rock]
  moods: [mellow, romantic, smooth]
  sound: breathy confessions framed by supple blues guitar
  kin: [Jack Johnson, Jason Mraz, Eric Clapton, Dave Matthews Band, Ed Sheeran, Tom Misch, Stevie Ray Vaughan, Ned Doheny]
  tracks: |
    Gravity | 2006 | Continuum | 2 | mellow,reflective | perseverance
    Slow Dancing in a Burning Room | 2006 | Continuum | 2 | melancholic,sensual | heartbreak
    Your Body Is a Wonderland | 2001 | Room for Squares | 3 | romantic,sensual | desire
    New Light | 2018 | Sob Rock | 3 | groovy,sunny | longing
    Waiting on the World to Change | 2006 | Continuum | 3 | warm,hopeful | protest
    Daughters | 2003 | Heavier Things | 2 | tender,reflective | family
    No Such Thing | 2001 | Room for Squares | 4 | uplifting,confident | growing up
    Stop This Train | 2006 | Continuum | 2 | bittersweet,tender | growing up | deep
- name: Jack Johnson
  country: US
  language: en
  voice: male
  fame: 4
  genres: [singer-songwriter, folk pop, acoustic rock]
  moods: [mellow, sunny, warm]
  sound: barefoot acoustic strumming at hammock pace
  kin: [Jason Mraz, John Mayer, Dave Matthews Band, Norah Jones, Vance Joy, Josh Garrels]
  tracks: |
    Better Together | 2005 | In Between Dreams | 2 | warm,romantic | love
    Banana Pancakes | 2005 | In Between Dreams | 2 | mellow,playful | morning,rain
    Upside Down | 2006 | | 3 | sunny,happy | | from Curious George
    Sitting, Waiting, Wishing | 2005 | In Between Dreams | 3 | groovy,bittersweet | longing
    Flake | 2001 | Brushfire Fairytales | 2 | mellow,sunny | love
- name: Jason Mraz
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, singer-songwriter, folk pop]
  moods: [happy, sunny]
  sound: tongue-twisting optimism over a light reggae strum
  kin: [Jack Johnson, John Mayer, Ed Sheeran, Train, Sara Bareilles, Prateek Kuhad]
  tracks: |
    I'm Yours | 2008 | We Sing. We Dance. We Steal Things. | 3 | sunny,happy | love
    I Won't Give Up | 2012 | Love Is a Four Letter Word | 2 | tender,hopeful | love,perseverance
    Lucky | 2008 | We Sing. We Dance. We Steal Things. | 2 | romantic,warm | love,friendship | with Colbie Caillat; voice mixed
    The Remedy (I Won't Worry) | 2002 | Waiting for My Rocket to Come | 4 | uplifting,playful | perseverance
- name: Tracy Chapman
  country: US
  language: en
  voice: female
  fame: 4
  genres: [folk, singer-songwriter, contemporary folk, folk rock]
  moods: [reflective, warm]
  sound: a steady contralto telling plain truths about hard lives
  kin: [Joan Armatrading, Suzanne Vega, Joni Mitchell, Bill Withers, Brandi Carlile, Odetta, Patty Griffin]
  tracks: |
    Fast Car | 1988 | Tracy Chapman | 2 | bittersweet,hopeful | road,storytelling
    Give Me One Reason | 1995 | New Beginning | 3 | groovy,confident | heartbreak
    Talkin' Bout a Revolution | 1988 | Tracy Chapman | 3 | hopeful,passionate | protest
    Baby Can I Hold You | 1988 | Tracy Chapman | 2 | tender,sad | longing
    The Promise | 1995 | New Beginning | 1 | tender,romantic | longing | deep
- name: Suzanne Vega
  country: US
  language: en
  voice: female
  fame: 3
  genres: [singer-songwriter, contemporary folk, folk pop]
  moods: [reflective, calm]
  sound: cool, exact city vignettes sung just above speech
  kin: [Tracy Chapman, Aimee Mann, Joni Mitchell, Leonard Cohen, "10,000 Maniacs", Jane Siberry]
  tracks: |
    Luka | 1987 | Solitude Standing | 3 | bittersweet | storytelling
    Tom's Diner | 1987 | Solitude Standing | 1 | sparse,reflective | city,morning
    Marlene on the Wall | 1985 | Suzanne Vega | 3 | reflective,warm | love
- name: Aimee Mann
  country: US
  language: en
  voice: female
  fame: 3
  genres: [singer-songwriter, pop rock, chamber pop]
  moods: [melancholic, reflective]
  sound: dry, tuneful character studies of people coming undone
  kin: [Elliott Smith, Fiona Apple, Suzanne Vega, Liz Phair, Elvis Costello, Andy Shauf]
  tracks: |
    Save Me | 1999 | Magnolia | 2 | melancholic,hopeful | loneliness | from Magnolia
    Wise Up | 1996 | | 1 | sad,reflective | addiction | from Magnolia
    That's Just What You Are | 1995 | I'm with Stupid | 3 | bittersweet,warm
- name: Sinéad O'Connor
  country: IE
  language: en
  voice: female
  fame: 4
  genres: [pop rock, alternative rock, singer-songwriter]
  moods: [passionate, raw]
  sound: a voice that leaps from whisper to banshee fury
  kin: [The Cranberries, Kate Bush, Tori Amos, Annie Lennox, PJ Harvey, Jane Siberry]
  tracks: |
    Nothing Compares 2 U | 1990 | I Do Not Want What I Haven't Got | 1 | sad,passionate | heartbreak
    Mandinka | 1987 | The Lion and the Cobra | 4 | energetic,confident
    The Emperor's New Clothes | 1990 | I Do Not Want What I Haven't Got | 4 | confident,passionate | identity
    Troy | 1987 | The Lion and the Cobra | 3 | epic,angry | heartbreak
- name: Sheryl Crow
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, pop rock, roots rock, singer-songwriter]
  moods: [sunny, warm]
  sound: easy-rolling roots rock with a wry, sandy voice
  kin: [Bonnie Raitt, Alanis Morissette, Tom Petty, Liz Phair, Lucinda Williams, Patty Griffin]
  tracks: |
    All I Wanna Do | 1993 | Tuesday Night Music Club | 3 | playful,sunny | drinking
    If It Makes You Happy | 1996 | Sheryl Crow | 3 | bittersweet,anthemic
    Soak Up the Sun | 2002 | C'mon, C'mon | 4 | sunny,happy | summer
    Strong Enough | 1993 | Tuesday Night Music Club | 2 | tender,melancholic | love
- name: Sarah McLachlan
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [pop, singer-songwriter, adult contemporary]
  moods: [tender, melancholic]
  sound: consoling piano ballads in a soft, gliding mezzo
  kin: [Tori Amos, Dido, Sinéad O'Connor, Annie Lennox, Sara Bareilles, Jane Siberry]
  tracks: |
    Angel | 1997 | Surfacing | 1 | sad,tender | grief,addiction | from City of Angels
    Adia | 1997 | Surfacing | 2 | melancholic,tender | friendship
    Possession | 1993 | Fumbling Towards Ecstasy | 3 | passionate,atmospheric | desire
    I Will Remember You | 1995 | | 2 | bittersweet,tender | farewell
- name: Ben Folds
  country: US
  language: en
  voice: male
  fame: 3
  genres: [singer-songwriter, piano rock, power pop]
  moods: [bittersweet, playful]
  sound: pounded piano, smart-aleck jokes and sudden tenderness
  kin: [Billy Joel, Joe Jackson, Regina Spektor, Randy Newman, They Might Be Giants, Jellyfish]
  tracks: |
    The Luckiest | 2001 | Rockin' the Suburbs | 1 | tender,romantic | love
    Still Fighting It | 2001 | Rockin' the Suburbs | 2 | bittersweet,tender | family,growing up
    Landed | 2005 | Songs for Silverman | 3 | hopeful,bittersweet | heartbreak
- name: Rufus Wainwright
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [singer-songwriter, baroque pop, chamber pop]
  moods: [lush, romantic]
  sound: languid operatic crooning in opulent arrangements
  kin: [Jeff Buckley, Father John Misty, The Divine Comedy, Regina Spektor, Harry Nilsson, Kate & Anna McGarrigle]
  tracks: |
    Hallelujah | 2001 | | 2 | tender,melancholic | love,faith
    Cigarettes and Chocolate Milk | 2001 | Poses | 3 | playful,bittersweet | addiction
    Going to a Town | 2007 | Release the Stars | 2 | melancholic,lush | protest
- name: David Gray
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, folktronica]
  moods: [bittersweet, reflective]
  sound: head-wobbling ballads over bedsit drum machines
  kin: [Damien Rice, Ray LaMontagne, James Blunt, Van Morrison, Passenger, Dido, Ben Howard]
  tracks: |
    Babylon | 1998 | White Ladder | 3 | bittersweet | love
    This Year's Love | 1998 | White Ladder | 1 | tender | love
    Sail Away | 1998 | White Ladder | 2 | romantic | longing
- name: Ray LaMontagne
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, singer-songwriter, folk rock]
  moods: [tender, warm]
  sound: a hushed, woodsmoke rasp with Memphis horns
  kin: [Van Morrison, Damien Rice, David Gray, Iron & Wine, Gregory Alan Isakov, Paolo Nutini, Ben Harper]
  tracks: |
    Trouble | 2004 | Trouble | 2 | passionate | love
    You Are the Best Thing | 2008 | Gossip in the Grain | 3 | happy | love
    Jolene | 2004 | Trouble | 1 | sad | addiction
- name: Ben Harper
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, singer-songwriter, folk rock, blues rock]
  moods: [warm, spiritual]
  sound: lap slide guitar and gentle protest soul
  kin: [Jack Johnson, Ray LaMontagne, Tracy Chapman, Dave Matthews Band, John Mayer, Taj Mahal, Lenny Kravitz]
  tracks: |
    Steal My Kisses | 1999 | Burn to Shine | 3 | sunny | love
    Burn One Down | 1995 | Fight for Your Mind | 2 | mellow | freedom
    Diamonds on the Inside | 2003 | Diamonds on the Inside | 3 | warm
- name: Jewel
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, singer-songwriter, folk pop]
  moods: [tender, reflective]
  sound: coffee-house confessions with a yodeller's range
  kin: [Sarah McLachlan, Sheryl Crow, Lisa Loeb, Alanis Morissette, Natalie Imbruglia, Joni Mitchell, Indigo Girls, Anaïs Mitchell]
  tracks: |
    You Were Meant for Me | 1995 | Pieces of You | 2 | bittersweet | heartbreak
    Foolish Games | 1995 | Pieces of You | 2 | sad | heartbreak
    Hands | 1998 | Spirit | 2 | hopeful | faith
- name: Lisa Loeb
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, singer-songwriter, folk pop]
  moods: [bittersweet, warm]
  sound: run-on lovers' quarrels over bright strumming
  kin: [Jewel, Sixpence None the Richer, Suzanne Vega, Aimee Mann, Sheryl Crow, Michelle Branch, "10,000 Maniacs"]
  tracks: |
    Stay (I Missed You) | 1994 | Tails | 3 | bittersweet | heartbreak | from Reality Bites
    I Do | 1997 | Firecracker | 3 | confident | heartbreak
    Do You Sleep? | 1995 | Tails | 3 | bittersweet | heartbreak
- name: Indigo Girls
  country: US
  language: en
  voice: female
  fame: 3
  genres: [folk, folk rock, singer-songwriter]
  moods: [uplifting, reflective]
  sound: interwoven campfire harmonies and big questions
  kin: [Brandi Carlile, Tracy Chapman, Ani DiFranco, Melissa Etheridge, "10,000 Maniacs", Joan Baez, Patty Griffin]
  tracks: |
    Closer to Fine | 1989 | Indigo Girls | 3 | uplifting | identity
    Galileo | 1992 | Rites of Passage | 3 | reflective
    Power of Two | 1994 | Swamp Ophelia | 2 | romantic | love
- name: Ani DiFranco
  country: US
  language: en
  voice: female
  fame: 3
  genres: [folk, singer-songwriter, folk rock]
  moods: [raw, rebellious]
  sound: percussive guitar and fast-talking feminist candour
  kin: [Indigo Girls, Tori Amos, Fiona Apple, Liz Phair, Tracy Chapman, Joni Mitchell, Alanis Morissette]
  tracks: |
    Untouchable Face | 1996 | Dilate | 2 | bittersweet | heartbreak | explicit
    32 Flavors | 1995 | Not a Pretty Girl | 2 | confident | identity
    Both Hands | 1990 | Ani DiFranco | 3 | bittersweet | heartbreak
- name: Melissa Etheridge
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, heartland rock, singer-songwriter]
  moods: [passionate, raw]
  sound: raspy, jealous longing over a hard-strummed twelve-string
  kin: [Indigo Girls, Bonnie Raitt, Sheryl Crow, Janis Joplin, Bruce Springsteen, Brandi Carlile, John Mellencamp]
  tracks: |
    Come to My Window | 1993 | Yes I Am | 3 | passionate | longing
    I'm the Only One | 1993 | Yes I Am | 4 | raw | heartbreak
    Like the Way I Do | 1988 | Melissa Etheridge | 4 | passionate | desire
- name: KT Tunstall
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, singer-songwriter]
  moods: [confident, warm]
  sound: loop-pedal stomps and a husky Scottish voice
  kin: [Sheryl Crow, Sara Bareilles, Michelle Branch, Brandi Carlile, Kate Nash, Feist, Alanis Morissette]
  tracks: |
    Suddenly I See | 2004 | Eye to the Telescope | 4 | uplifting | self-belief | from The Devil Wears Prada
    Black Horse and the Cherry Tree | 2004 | Eye to the Telescope | 4 | groovy
    Other Side of the World | 2004 | Eye to the Telescope | 2 | melancholic | longing
- name: Devendra Banhart
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, psychedelic folk, freak folk]
  moods: [quirky, mellow]
  sound: warbling bilingual whimsy with a tropical sway
  kin: [Joanna Newsom, Vashti Bunyan, Rodrigo Amarante, Caetano Veloso, Donovan, Jessica Pratt, Animal Collective]
  tracks: |
    Carmensita | 2007 | Smokey Rolls Down Thunder Canyon | 4 | playful | | language es
    Mi Negrita | 2013 | Mala | 2 | romantic | love | language es
    Baby | 2009 | What Will We Be | 3 | sunny | love
- name: Anaïs Mitchell
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, contemporary folk]
  moods: [tender, reflective]
  sound: myths and old ballads retold in a small, bright voice
  kin: [Laura Marling, Gillian Welch, Joanna Newsom, Ani DiFranco, Sarah Jarosz, This Is The Kit, Dave Malloy]
  tracks: |
    Why We Build the Wall | 2010 | Hadestown | 3 | dark | protest | with Greg Brown; from Hadestown; voice male
    Young Man in America | 2012 | Young Man in America | 3 | passionate | storytelling
    Bright Star | 2021 | Anaïs Mitchell | 2 | tender
