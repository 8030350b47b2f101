- name: Sade
  country: GB
  language: en
  voice: female
  fame: 5
  genres: [soul, quiet storm, r&b, sophisti-pop]
  moods: [smooth, sensual, melancholic]
  sound: a cool, smoky alto over spare bass and midnight saxophone
  kin: [Anita Baker, Maxwell, Cleo Sol, Loose Ends, Snoh Aalegra, Amel Larrieux, Roberta Flack, Charlotte Day Wilson]
  tracks: |
    Smooth Operator | 1984 | Diamond Life | 3 | smooth, nocturnal | storytelling
    No Ordinary Love | 1992 | Love Deluxe | 2 | sensual, melancholic | love
    By Your Side | 2000 | Lovers Rock | 2 | tender, warm | love
    Kiss of Life | 1992 | Love Deluxe | 2 | romantic, smooth | love
    The Sweetest Taboo | 1985 | Promise | 3 | sensual, groovy | desire
    Like a Tattoo | 1992 | Love Deluxe | 1 | melancholic, sparse | war
    Paradise | 1988 | Stronger Than Pride | 3 | groovy, romantic | love
    I Couldn't Love You More | 1992 | Love Deluxe | 2 | dreamy, romantic | love | deep
    Mermaid | 1992 | Love Deluxe | 1 | dreamy, atmospheric | | deep; instrumental
- name: Luther Vandross
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, soul, quiet storm]
  moods: [romantic, smooth, tender]
  sound: a velvet tenor lingering over every syllable of devotion
  kin: [Anita Baker, Teddy Pendergrass, Change, Phyllis Hyman, Lionel Richie, Maze, Boyz II Men]
  tracks: |
    Never Too Much | 1981 | Never Too Much | 4 | happy, groovy | love
    Dance with My Father | 2003 | Dance with My Father | 1 | sad, tender | grief, family
    Here and Now | 1989 | The Best of Luther Vandross... The Best of Love | 2 | romantic, tender | wedding
    A House Is Not a Home | 1981 | Never Too Much | 1 | lonely, passionate | heartbreak, home
- name: Anita Baker
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, soul, quiet storm]
  moods: [romantic, smooth, warm]
  sound: a molten, jazz-slurred contralto over candlelit piano chords
  kin: [Luther Vandross, Sade, Phyllis Hyman, Toni Braxton, Roberta Flack, Jill Scott, Maze]
  tracks: |
    Sweet Love | 1986 | Rapture | 2 | romantic, warm | love
    Caught Up in the Rapture | 1986 | Rapture | 2 | romantic, smooth | love
    Giving You the Best That I Got | 1988 | Giving You the Best That I Got | 2 | romantic, warm | love
    Angel | 1983 | The Songstress | 2 | tender, passionate | love
- name: Teddy Pendergrass
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, quiet storm, philly soul]
  moods: [sensual, passionate, smooth]
  sound: a rugged baritone going from bedroom whisper to command
  kin: [Harold Melvin & The Blue Notes, Barry White, Luther Vandross, Marvin Gaye, The O'Jays, Bobby Womack, The Isley Brothers]
  tracks: |
    Love T.K.O. | 1980 | TP | 2 | smooth, melancholic | heartbreak
    Close the Door | 1978 | Life Is a Song Worth Singing | 2 | sensual, passionate | desire
    Turn Off the Lights | 1979 | Teddy | 2 | sensual, nocturnal | desire
- name: Maze
  aliases: [Maze featuring Frankie Beverly, Frankie Beverly]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, funk, quiet storm]
  moods: [warm, groovy, mellow]
  sound: Frankie Beverly's easy benevolence over long family-reunion grooves
  kin: [The Isley Brothers, Marvin Gaye, "Earth, Wind & Fire", Luther Vandross, Commodores, Leroy Hutson, The Gap Band]
  tracks: |
    Before I Let Go | 1981 | Live in New Orleans | 4 | happy, groovy | love
    Joy and Pain | 1980 | Joy and Pain | 3 | mellow, bittersweet | love
    Happy Feelin's | 1977 | Maze featuring Frankie Beverly | 2 | warm, mellow
- name: Phyllis Hyman
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, r&b, quiet storm, disco]
  moods: [passionate, smooth, melancholic]
  sound: a statuesque, jazz-deep voice full of loneliness
  kin: [Anita Baker, Luther Vandross, Chaka Khan, The Jones Girls, Teddy Pendergrass, Patrice Rushen]
  beyond: [Angela Bofill]
  tracks: |
    You Know How to Love Me | 1979 | You Know How to Love Me | 4 | danceable, romantic | love
    Living All Alone | 1986 | Living All Alone | 2 | lonely, nocturnal | loneliness
    Old Friend | 1986 | Living All Alone | 1 | tender, bittersweet | love
- name: Leon Ware
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, quiet storm, smooth soul]
  moods: [sensual, lush, smooth]
  sound: whispered erotic devotion over floating strings and Brazilian chords
  kin: [Marvin Gaye, Leroy Hutson, Minnie Riperton, Maxwell, Bobby Caldwell, Barry White, Omar]
  tracks: |
    Rockin' You Eternally | 1981 | Rockin' You Eternally | 2 | sensual, lush | love
    Why I Came to California | 1982 | Leon Ware | 3 | sunny, smooth | travel
    Musical Massage | 1976 | Musical Massage | 2 | sensual, smooth | desire
- name: Bobby Caldwell
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, quiet storm, blue-eyed soul]
  moods: [smooth, romantic, mellow]
  sound: fedora-tipped Miami crooning over lazy horns and Rhodes
  kin: [Leon Ware, Maze, Luther Vandross, Patrice Rushen, Anita Baker, Leroy Hutson, Boz Scaggs]
  tracks: |
    What You Won't Do for Love | 1978 | Bobby Caldwell | 2 | smooth, romantic | love
    Open Your Eyes | 1980 | Cat in the Hat | 3 | warm, hopeful | love
    My Flame | 1978 | Bobby Caldwell | 2 | mellow, tender | longing
- name: The S.O.S. Band
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, post-disco, boogie, synth-funk]
  moods: [groovy, smooth, nocturnal]
  sound: stoic pleading over Jam and Lewis's slow, booming 808s
  kin: [Loose Ends, Change, "Evelyn \"Champagne\" King", The Gap Band, The Jones Girls, Janet Jackson, Shalamar]
  tracks: |
    Take Your Time (Do It Right) | 1980 | S.O.S. | 4 | danceable, happy | desire
    Just Be Good to Me | 1983 | On the Rise | 3 | groovy, passionate | love
    The Finest | 1986 | Sands of Time | 3 | smooth, romantic | love
- name: Loose Ends
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [r&b, boogie, quiet storm]
  moods: [smooth, groovy, nocturnal]
  sound: sleek London duets over pinging 808 cowbells and jazz chords
  kin: [The S.O.S. Band, Sade, Omar, Change, Patrice Rushen, Groove Theory]
  beyond: [Soul II Soul]
  tracks: |
    Hangin' on a String (Contemplating) | 1985 | So Where Are You? | 3 | smooth, groovy | longing
    You Can't Stop the Rain | 1986 | Zagora | 2 | mellow, nocturnal | rain, love
    Slow Down | 1986 | Zagora | 3 | groovy, danceable | love
- name: Lionel Richie
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, r&b, soul, soft rock]
  moods: [romantic, warm, smooth]
  sound: plain-spoken piano valentines and good-natured street parties
  kin: [Commodores, Luther Vandross, Stevie Wonder, Diana Ross, Kool & The Gang, John Legend, Kashif, Leon Ware, Billy Ocean]
  tracks: |
    All Night Long (All Night) | 1983 | Can't Slow Down | 4 | happy, danceable | party
    Hello | 1983 | Can't Slow Down | 1 | tender, melancholic | longing
    Say You, Say Me | 1985 | Dancing on the Ceiling | 2 | warm, hopeful | friendship | from White Nights
    Stuck on You | 1983 | Can't Slow Down | 2 | warm, romantic | love, home
    Dancing on the Ceiling | 1986 | Dancing on the Ceiling | 4 | happy, energetic | party
    Endless Love | 1981 | | 1 | romantic, tender | love, wedding | with Diana Ross
    Truly | 1982 | Lionel Richie | 1 | romantic,tender | love
    Wandering Stranger | 1982 | Lionel Richie | 1 | lonely,reflective | loneliness | deep
- name: Mary J. Blige
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [passionate, raw, groovy]
  sound: scarred Yonkers testimony belted over rap breakbeats
  kin: [Jodeci, Ms. Lauryn Hill, Jazmine Sullivan, SWV, Alicia Keys, Chaka Khan, Brandy, Teedra Moses, Zhané, Faith Evans]
  tracks: |
    Family Affair | 2001 | No More Drama | 4 | danceable, confident | party
    Real Love | 1992 | What's the 411? | 4 | groovy, hopeful | longing
    Be Without You | 2005 | The Breakthrough | 3 | passionate, romantic | love
    No More Drama | 2001 | No More Drama | 3 | passionate, triumphant | perseverance
    My Life | 1994 | My Life | 2 | melancholic, smooth | faith, perseverance
- name: TLC
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, hip hop soul, pop]
  moods: [confident, smooth, groovy]
  sound: husky cool, sweet hooks and mischievous raps setting firm terms
  kin: [Destiny's Child, SWV, En Vogue, Aaliyah, Salt-N-Pepa, Brandy, Zhané]
  tracks: |
    No Scrubs | 1999 | FanMail | 3 | confident, smooth | self-belief
    Waterfalls | 1994 | CrazySexyCool | 3 | bittersweet, groovy | storytelling, death
    Creep | 1994 | CrazySexyCool | 3 | smooth, sensual | desire
    Unpretty | 1999 | FanMail | 3 | reflective, tender | self-belief
    Sleigh Ride | 1992 | | 4 | playful, groovy | christmas
- name: Boyz II Men
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, soul]
  moods: [romantic, tender, passionate]
  sound: melismatic four-part pleading with a spoken bass apology
  kin: [New Edition, Jodeci, Blackstreet, Luther Vandross, Toni Braxton, Mint Condition, Usher]
  tracks: |
    End of the Road | 1992 | Boomerang | 2 | sad, passionate | heartbreak, farewell | from Boomerang
    I'll Make Love to You | 1994 | II | 2 | romantic, sensual | desire
    Motownphilly | 1991 | Cooleyhighharmony | 4 | energetic, danceable | music | genre new jack swing
    It's So Hard to Say Goodbye to Yesterday | 1991 | Cooleyhighharmony | 1 | sad, sparse | farewell, grief
    Let It Snow | 1993 | Christmas Interpretations | 2 | warm, romantic | christmas | with Brian McKnight
- name: Aaliyah
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [smooth, sensual, nocturnal]
  sound: a weightless murmur gliding through Timbaland's stuttering beats
  kin: [Brandy, Ginuwine, Ciara, TLC, Tinashe, Kelela, Missy Elliott, Rochelle Jordan]
  tracks: |
    Try Again | 2000 | Romeo Must Die | 3 | hypnotic, danceable | perseverance | from Romeo Must Die
    Are You That Somebody? | 1998 | | 3 | quirky, groovy | desire
    One in a Million | 1996 | One in a Million | 2 | sensual, hypnotic | love
    Rock the Boat | 2001 | Aaliyah | 2 | sensual, smooth | desire
    At Your Best (You Are Love) | 1994 | Age Ain't Nothing but a Number | 1 | tender, romantic | love
- name: Destiny's Child
  country: US
  language: en
  voice: female
  fame: 5
  genres: [r&b, contemporary r&b, pop]
  moods: [confident, danceable, energetic]
  sound: staccato rapid-fire harmonies about bills, cheats and independence
  kin: [Beyoncé, TLC, En Vogue, Brandy, Aaliyah, SWV, Ciara, Teedra Moses, Zhané]
  tracks: |
    Say My Name | 1999 | The Writing's on the Wall | 3 | confident, tense | heartbreak
    Survivor | 2001 | Survivor | 4 | triumphant, anthemic | perseverance
    Bootylicious | 2001 | Survivor | 4 | playful, danceable | self-belief
    Independent Women, Pt. 1 | 2000 | Survivor | 4 | confident, danceable | self-belief, money | from Charlie's Angels
    Bills, Bills, Bills | 1999 | The Writing's on the Wall | 3 | confident, groovy | money
    Emotion | 2001 | Survivor | 2 | sad, tender | heartbreak
    8 Days of Christmas | 2001 | 8 Days of Christmas | 3 | playful, groovy | christmas
    Jumpin', Jumpin' | 1999 | The Writing's on the Wall | 4 | danceable,confident | party
    Hey Ladies | 1999 | The Writing's on the Wall | 3 | confident,groovy | heartbreak | deep
- name: Usher
  country: US
  language: en
  voice: male
  fame: 5
  genres: [r&b, contemporary r&b, pop]
  moods: [smooth, sensual, danceable]
  sound: agile, guilty-hearted crooning built for slow jams and footwork
  kin: [Ne-Yo, Ginuwine, Miguel, Bobby Brown, Boyz II Men, Ciara, Alicia Keys, Chris Brown, Dwele, Mint Condition]
  tracks: |
    Yeah! | 2004 | Confessions | 5 | danceable, energetic | party | with Lil Jon; with Ludacris
    DJ Got Us Fallin' in Love | 2010 | Versus | 5 | euphoric, danceable | party | with Pitbull; genre dance-pop
    My Boo | 2004 | Confessions | 2 | romantic, nostalgic | love | with Alicia Keys
    Burn | 2004 | Confessions | 2 | sad, smooth | heartbreak
    U Got It Bad | 2001 | 8701 | 2 | passionate, smooth | longing
    You Make Me Wanna... | 1997 | My Way | 3 | smooth, groovy | desire
    Climax | 2012 | Looking 4 Myself | 2 | atmospheric, melancholic | heartbreak
    Can U Handle It? | 2004 | Confessions | 2 | sensual, smooth | love | deep
- name: Alicia Keys
  country: US
  language: en
  voice: female
  fame: 5
  genres: [r&b, contemporary r&b, soul, neo soul]
  moods: [passionate, romantic, uplifting]
  instruments: [piano]
  sound: classical piano flourishes and full-hearted belting over New York drums
  kin: [John Legend, Mary J. Blige, H.E.R., Ms. Lauryn Hill, India.Arie, Jazmine Sullivan, Roberta Flack, Goapele, Amel Larrieux]
  tracks: |
    If I Ain't Got You | 2003 | The Diary of Alicia Keys | 2 | romantic, passionate | love
    No One | 2007 | As I Am | 3 | anthemic, romantic | love
    Fallin' | 2001 | Songs in A Minor | 2 | passionate, bittersweet | love
    Girl on Fire | 2012 | Girl on Fire | 4 | triumphant, anthemic | self-belief
    You Don't Know My Name | 2003 | The Diary of Alicia Keys | 2 | dreamy, romantic | longing
    Un-thinkable (I'm Ready) | 2009 | The Element of Freedom | 2 | nocturnal, sensual | love
    A Woman's Worth | 2001 | Songs in A Minor | 2 | smooth,confident | love
    Troubles | 2001 | Songs in A Minor | 2 | melancholic, smooth | | deep
- name: Brandy
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, pop]
  moods: [smooth, romantic, bittersweet]
  sound: husky, intricately stacked harmonies and feather-fine runs
  kin: [Aaliyah, Toni Braxton, TLC, Jazmine Sullivan, Destiny's Child, Kehlani, Teedra Moses, Zhané, Monica]
  tracks: |
    The Boy Is Mine | 1998 | Never Say Never | 3 | smooth, confident | love | with Monica
    I Wanna Be Down | 1994 | Brandy | 3 | groovy, smooth | desire
    Have You Ever? | 1998 | Never Say Never | 2 | tender, sad | longing
    Full Moon | 2002 | Full Moon | 3 | nocturnal, groovy | desire, night
- name: Toni Braxton
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, quiet storm]
  moods: [sad, sensual, smooth]
  sound: a low, sultry sob at the centre of plush heartbreak ballads
  kin: [Anita Baker, Brandy, Boyz II Men, Mary J. Blige, En Vogue, Whitney Houston, Sade, Phyllis Hyman, Amel Larrieux]
  tracks: |
    Un-Break My Heart | 1996 | Secrets | 2 | sad, passionate | heartbreak
    He Wasn't Man Enough | 2000 | The Heat | 3 | confident, danceable | heartbreak
    Breathe Again | 1993 | Toni Braxton | 2 | tender, sad | heartbreak
    You're Makin' Me High | 1996 | Secrets | 3 | sensual, groovy | desire
- name: SWV
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, new jack swing]
  moods: [romantic, smooth, groovy]
  sound: piercing church harmonies over easy-rolling jeep beats
  kin: [TLC, En Vogue, Zhané, Mary J. Blige, Brandy, Jodeci]
  beyond: [Xscape]
  tracks: |
    Weak | 1992 | It's About Time | 2 | romantic, tender | love
    Right Here (Human Nature Radio Mix) | 1993 | | 3 | sunny, smooth | love
    Rain | 1997 | Release Some Tension | 2 | sensual, dreamy | desire, rain
- name: En Vogue
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, new jack swing]
  moods: [confident, groovy, passionate]
  sound: four lead singers in drilled, high-glamour harmony
  kin: [SWV, TLC, Destiny's Child, Salt-N-Pepa, Tony! Toni! Toné!, Toni Braxton, Zhané]
  tracks: |
    Don't Let Go (Love) | 1996 | EV3 | 3 | passionate, sensual | desire | from Set It Off
    My Lovin' (You're Never Gonna Get It) | 1992 | Funky Divas | 4 | confident, groovy | self-belief
    Free Your Mind | 1992 | Funky Divas | 5 | rebellious, energetic | protest | genre funk rock
    Hold On | 1990 | Born to Sing | 3 | groovy, smooth | love
- name: Jodeci
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [sensual, passionate, nocturnal]
  sound: Pentecostal begging in combat boots over slow, dripping synths
  kin: [Boyz II Men, Blackstreet, Keith Sweat, Ginuwine, Mary J. Blige, Bryson Tiller, Dru Hill]
  tracks: |
    Freek'n You | 1995 | The Show, the After Party, the Hotel | 2 | sensual, nocturnal | desire
    Forever My Lady | 1991 | Forever My Lady | 2 | romantic, passionate | love, family
    Cry for You | 1993 | Diary of a Mad Band | 2 | passionate, sad | longing
- name: New Edition
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, new jack swing, boy band]
  moods: [romantic, playful, danceable]
  sound: Boston bubblegum harmonies that grew into sharp-suited slow jams
  kin: [Bobby Brown, Boyz II Men, The Jackson 5, Keith Sweat, Blackstreet, Tony! Toni! Toné!, Mint Condition]
  tracks: |
    Can You Stand the Rain | 1988 | Heart Break | 2 | romantic, tender | love, rain
    If It Isn't Love | 1988 | Heart Break | 4 | danceable, bittersweet | love
    Candy Girl | 1983 | Candy Girl | 4 | happy, playful | love
- name: Bobby Brown
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, new jack swing, contemporary r&b]
  moods: [confident, danceable, energetic]
  sound: bad-boy swagger over hard-swinging drum machines
  kin: [New Edition, Keith Sweat, Blackstreet, Usher, Cameo, Janet Jackson, Tony! Toni! Toné!]
  tracks: |
    My Prerogative | 1988 | Don't Be Cruel | 4 | confident, rebellious | freedom
    Every Little Step | 1988 | Don't Be Cruel | 4 | happy, danceable | love
    Roni | 1988 | Don't Be Cruel | 2 | romantic, smooth | love
- name: Blackstreet
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, new jack swing]
  moods: [smooth, groovy, sensual]
  sound: Teddy Riley's talkbox and thick harmonies over head-nod beats
  kin: [Jodeci, Boyz II Men, Keith Sweat, Bobby Brown, Ginuwine, New Edition, Guy]
  tracks: |
    No Diggity | 1996 | Another Level | 3 | groovy, confident | desire | with Dr. Dre; with Queen Pen
    Don't Leave Me | 1996 | Another Level | 2 | smooth, bittersweet | longing
    Before I Let You Go | 1994 | Blackstreet | 2 | tender, passionate | heartbreak
- name: Ginuwine
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [sensual, smooth, nocturnal]
  sound: slinky come-ons over Timbaland's belching, stop-start funk
  kin: [Aaliyah, Usher, Jodeci, Blackstreet, Keith Sweat, Ne-Yo, Bryson Tiller]
  tracks: |
    Pony | 1996 | Ginuwine... the Bachelor | 3 | sensual, groovy | desire | from Magic Mike
    Differences | 2001 | The Life | 2 | romantic, tender | love
    So Anxious | 1999 | 100% Ginuwine | 2 | sensual, nocturnal | desire
- name: Ne-Yo
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, pop]
  moods: [smooth, romantic, bittersweet]
  sound: gentlemanly, neatly turned love songs over harps and handclaps
  kin: [Usher, John Legend, Miguel, Ginuwine, Musiq Soulchild, Ciara, Chris Brown, Dwele, Mint Condition]
  tracks: |
    So Sick | 2005 | In My Own Words | 2 | sad, smooth | heartbreak
    Miss Independent | 2008 | Year of the Gentleman | 3 | smooth, romantic | love
    Closer | 2008 | Year of the Gentleman | 4 | danceable, sensual | desire
    Because of You | 2007 | Because of You | 3 | groovy, romantic | desire
- name: John Legend
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, soul, pop, neo soul]
  moods: [romantic, warm, tender]
  instruments: [piano]
  sound: a grainy choir-director baritone making vows at the piano
  kin: [Alicia Keys, Musiq Soulchild, Donny Hathaway, Stevie Wonder, Ne-Yo, Leon Bridges, Maxwell, Dwele, Mint Condition]
  tracks: |
    All of Me | 2013 | Love in the Future | 2 | romantic, tender | love, wedding
    Ordinary People | 2004 | Get Lifted | 1 | reflective, tender | love
    Green Light | 2008 | Evolver | 4 | danceable, playful | desire | with André 3000
    Used to Love U | 2004 | Get Lifted | 3 | groovy, confident | heartbreak
- name: Ciara
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, pop]
  moods: [danceable, confident, sensual]
  sound: breathy dancer's hooks over Atlanta crunk and electro bass
  kin: [Aaliyah, Missy Elliott, Tinashe, Destiny's Child, Amerie, Usher, Victoria Monét, Rochelle Jordan]
  tracks: |
    1, 2 Step | 2004 | Goodies | 4 | danceable, playful | dancing | with Missy Elliott
    Goodies | 2004 | Goodies | 4 | confident, danceable | self-belief | with Petey Pablo
    Level Up | 2018 | Beauty Marks | 5 | energetic, confident | self-belief
    Body Party | 2013 | Ciara | 2 | sensual, smooth | desire
- name: Amerie
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [energetic, sunny, passionate]
  sound: breathless infatuation over crashing go-go drum breaks
  kin: [Teedra Moses, Ciara, Mary J. Blige, Destiny's Child, Aaliyah, Brandy, Ashanti]
  tracks: |
    1 Thing | 2005 | Touch | 5 | energetic, danceable | desire
    Why Don't We Fall in Love | 2002 | All I Have | 3 | sunny, romantic | love
    Gotta Work | 2007 | Because I Love It | 4 | energetic, uplifting | perseverance
- name: Tony! Toni! Toné!
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, soul, new jack swing]
  moods: [groovy, warm, romantic]
  sound: an Oakland family band keeping live soul alive through swingbeat
  kin: [Raphael Saadiq, Mint Condition, New Edition, En Vogue, D'Angelo, Maze, Zhané]
  tracks: |
    Feels Good | 1990 | The Revival | 4 | happy, danceable | love
    Anniversary | 1993 | Sons of Soul | 2 | romantic, lush | love
    Let's Get Down | 1996 | House of Music | 3 | groovy, playful | party | with DJ Quik
- name: Groove Theory
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, hip hop soul, neo soul]
  moods: [smooth, mellow, groovy]
  sound: Amel Larrieux's cool, airy voice over rolling New York bass
  kin: [Amel Larrieux, Zhané, Sade, SWV, Aaliyah, Loose Ends, Teedra Moses]
  tracks: |
    Tell Me | 1995 | Groove Theory | 3 | smooth, groovy | love
    Keep Tryin' | 1995 | Groove Theory | 2 | hopeful, mellow | perseverance
    Baby Luv | 1995 | Groove Theory | 3 | sunny, smooth | love
- name: Zhané
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, hip hop soul, contemporary r&b]
  moods: [groovy, smooth, sunny]
  sound: two relaxed jazz-schooled voices over Friday-night loops
  kin: [Groove Theory, SWV, TLC, Patrice Rushen, En Vogue, Queen Latifah, Brandy]
  tracks: |
    Hey Mr. D.J. | 1993 | Pronounced Jah-Nay | 3 | groovy, happy | party
    Sending My Love | 1994 | Pronounced Jah-Nay | 2 | smooth, romantic | longing
    Groove Thang | 1994 | Pronounced Jah-Nay | 3 | groovy, sunny | dancing
- name: Mint Condition
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, contemporary r&b, funk]
  moods: [romantic, smooth, passionate]
  sound: a self-contained Minnesota band slipping fusion chops into slow jams
  kin: [Tony! Toni! Toné!, New Edition, Boyz II Men, Maze, Jodeci, Musiq Soulchild, Van Hunt]
  tracks: |
    Breakin' My Heart (Pretty Brown Eyes) | 1991 | Meant to Be Mint | 2 | passionate, smooth | longing
    What Kind of Man Would I Be | 1996 | Definition of a Band | 2 | passionate, reflective | love
    U Send Me Swingin' | 1993 | From the Mint Factory | 3 | romantic, groovy | love
- name: Teedra Moses
  country: US
  language: en
  voice: female
  fame: 1
  genres: [r&b, contemporary r&b, neo soul]
  moods: [smooth, romantic, groovy]
  sound: champagne-light vocals and street-smart candour over glossy beats
  kin: [Amerie, Goapele, Groove Theory, Ari Lennox, Raphael Saadiq, Rochelle Jordan, Brandy]
  tracks: |
    Be Your Girl | 2004 | Complex Simplicity | 3 | dreamy, romantic | longing
    Complex Simplicity | 2004 | Complex Simplicity | 3 | uplifting, smooth | perseverance
    You'll Never Find (A Better Woman) | 2004 | Complex Simplicity | 3 | confident, groovy | heartbreak | explicit; with Jadakiss
- name: The Jones Girls
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, philly soul, quiet storm, disco]
  moods: [smooth, lush, groovy]
  sound: three Detroit sisters' gliding harmonies on late Philadelphia grooves
  kin: [Phyllis Hyman, Patrice Rushen, Sister Sledge, First Choice, The S.O.S. Band, Zhané]
  beyond: [The Emotions]
  tracks: |
    Nights Over Egypt | 1981 | Get as Much Love as You Can | 3 | smooth, nocturnal | night, travel
    You Gonna Make Me Love Somebody Else | 1979 | The Jones Girls | 4 | groovy, confident | love
    Who Can I Run To | 1979 | The Jones Girls | 2 | tender, lonely | loneliness
- name: Keith Sweat
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, new jack swing, quiet storm]
  moods: [sensual, smooth, romantic]
  sound: nasal, unashamed begging over swingbeat and slow-grind drums
  kin: [Bobby Brown, Jodeci, Blackstreet, New Edition, Ginuwine, Teddy Pendergrass, Guy]
  tracks: |
    Nobody | 1996 | Keith Sweat | 2 | sensual, smooth | desire | with Athena Cage
    Twisted | 1996 | Keith Sweat | 3 | smooth, groovy | heartbreak
    I Want Her | 1987 | Make It Last Forever | 4 | danceable, groovy | desire
- name: Michael Jackson
  aliases: [MJ]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, r&b, funk, dance-pop]
  moods: [danceable, groovy, energetic]
  sound: hiccuping, percussive vocals snapped onto immaculate dance grooves
  kin: [The Jackson 5, Prince, Janet Jackson, Stevie Wonder, The Weeknd, Usher, "Earth, Wind & Fire", Lionel Richie, Bruno Mars, Kashif, Leon Ware]
  tracks: |
    Billie Jean | 1982 | Thriller | 4 | tense, groovy, danceable | storytelling
    Beat It | 1982 | Thriller | 5 | energetic, rebellious | city | genre pop rock
    Thriller | 1982 | Thriller | 4 | danceable, eerie, playful | halloween
    Don't Stop 'Til You Get Enough | 1979 | Off the Wall | 4 | euphoric, danceable | desire | genre disco
    Smooth Criminal | 1987 | Bad | 5 | tense, danceable | crime
    Rock with You | 1979 | Off the Wall | 3 | smooth, romantic | dancing | genre disco
    Man in the Mirror | 1987 | Bad | 3 | uplifting, anthemic | protest
    Human Nature | 1982 | Thriller | 2 | dreamy, nocturnal | city, night
    Stranger in Moscow | 1995 | HIStory: Past, Present and Future, Book I | 2 | lonely, melancholic | loneliness, rain
    I Can't Help It | 1979 | Off the Wall | 2 | smooth, dreamy | love | deep
- name: Janet Jackson
  country: US
  language: en
  voice: female
  fame: 5
  genres: [r&b, pop, contemporary r&b, new jack swing, minneapolis sound]
  moods: [danceable, sensual, confident]
  sound: whispered, stacked harmonies over Jam and Lewis's clanging funk
  kin: [Michael Jackson, Aaliyah, TLC, Ciara, Prince, Tinashe, The S.O.S. Band, Bobby Brown, Rochelle Jordan]
  tracks: |
    That's the Way Love Goes | 1993 | janet. | 2 | sensual, smooth | desire
    All for You | 2001 | All for You | 4 | happy, danceable | desire
    Rhythm Nation | 1989 | Rhythm Nation 1814 | 5 | energetic, anthemic | protest
    Together Again | 1997 | The Velvet Rope | 4 | uplifting, bittersweet | grief
    Nasty | 1986 | Control | 4 | confident, groovy | self-belief
    Any Time, Any Place | 1993 | janet. | 1 | sensual, nocturnal | desire
    Empty | 1997 | The Velvet Rope | 3 | dreamy, lonely | technology, loneliness | deep
    Funny How Time Flies (When You're Having Fun) | 1986 | Control | 1 | sensual, dreamy | desire | deep
- name: Beyoncé
  country: US
  language: en
  voice: female
  fame: 5
  genres: [r&b, pop, contemporary r&b]
  moods: [confident, passionate, danceable]
  sound: athletic, commanding vocals ranging across the history of Black music
  kin: [Destiny's Child, Rihanna, Solange, Janet Jackson, Alicia Keys, Mary J. Blige, Jazmine Sullivan, Victoria Monét, Teedra Moses, Zhané]
  tracks: |
    Crazy in Love | 2003 | Dangerously in Love | 5 | euphoric, danceable | love | with JAY-Z
    Halo | 2008 | I Am... Sasha Fierce | 3 | anthemic, romantic | love
    Single Ladies (Put a Ring on It) | 2008 | I Am... Sasha Fierce | 4 | confident, danceable | freedom
    CUFF IT | 2022 | RENAISSANCE | 4 | groovy, euphoric | party | explicit; genre disco
    Formation | 2016 | Lemonade | 4 | confident, rebellious | identity | explicit
    Love on Top | 2011 | 4 | 4 | happy, uplifting | love
    TEXAS HOLD 'EM | 2024 | COWBOY CARTER | 4 | playful, danceable | dancing | explicit; genre country pop
    Irreplaceable | 2006 | B'Day | 3 | confident, bittersweet | heartbreak
    PLASTIC OFF THE SOFA | 2022 | RENAISSANCE | 2 | smooth, romantic | love | deep
    Sandcastles | 2016 | Lemonade | 1 | sad, raw | heartbreak | deep
- name: Chris Brown
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, pop]
  moods: [sensual, danceable, smooth]
  sound: a bright, tuned tenor darting between club tracks and slow jams
  kin: [Usher, Ne-Yo, Bryson Tiller, Ginuwine, Miguel, Drake, Ciara, Dwele, Mint Condition]
  tracks: |
    Under the Influence | 2019 | Indigo | 2 | sensual, nocturnal | desire | explicit
    No Guidance | 2019 | Indigo | 3 | smooth, sensual | desire | explicit; with Drake
    Forever | 2008 | Exclusive: The Forever Edition | 4 | euphoric, danceable | dancing, love
    With You | 2007 | Exclusive | 2 | romantic, tender | love
- name: Lizzo
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, r&b, pop rap, funk]
  moods: [confident, happy, danceable]
  sound: belted self-love punchlines with disco brass and a flute
  kin: [Janelle Monáe, Missy Elliott, Doja Cat, Beyoncé, Chaka Khan, Megan Thee Stallion, Silk Sonic, Leikeli47, Tierra Whack]
  tracks: |
    About Damn Time | 2022 | Special | 4 | groovy, uplifting | self-belief | explicit
    Truth Hurts | 2017 | Cuz I Love You | 4 | confident, funny | heartbreak, self-belief | explicit
    Good as Hell | 2016 | Coconut Oil | 4 | uplifting, confident | self-belief | explicit
    Juice | 2019 | Cuz I Love You | 4 | playful, danceable | self-belief | explicit
- name: Kashif
  country: US
  language: en
  voice: male
  fame: 1
  genres: [r&b, post-disco, boogie, synth-funk]
  moods: [groovy, smooth, romantic]
  sound: airy harmonies over spring-loaded Minimoog bass
  kin: ["Evelyn \"Champagne\" King", Change, D Train, The S.O.S. Band, Luther Vandross, Loose Ends, Shalamar]
  tracks: |
    I Just Gotta Have You (Lover Turn Me On) | 1983 | Kashif | 4 | groovy, danceable | desire
    Stone Love | 1983 | Kashif | 3 | groovy, romantic | love
    The Mood | 1983 | Kashif | 2 | smooth, nocturnal | | instrumental
- name: Akon
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, pop rap]
  moods: [danceable, bittersweet]
  sound: a high, plaintive voice on ringtone-era hooks
  kin: [T-Pain, Ne-Yo, Chris Brown, Sean Paul, Usher, Flo Rida]
  tracks: |
    Smack That | 2006 | Konvicted | 4 | danceable,confident | desire | explicit; with Eminem
    Lonely | 2004 | Trouble | 3 | lonely,bittersweet | heartbreak | explicit
    Right Now (Na Na Na) | 2008 | Freedom | 4 | danceable,bittersweet | longing
    Don't Matter | 2006 | Konvicted | 3 | sunny,romantic | love
- name: T-Pain
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, pop rap]
  moods: [playful, smooth]
  sound: Auto-Tuned club serenades with gospel-rich harmonies
  kin: [Akon, Chris Brown, Usher, Lil Wayne, Ne-Yo, Zapp]
  tracks: |
    Buy U a Drank (Shawty Snappin') | 2007 | Epiphany | 3 | smooth,playful | drinking | with Yung Joc; explicit
    Bartender | 2007 | Epiphany | 3 | smooth,nocturnal | drinking | with Akon; explicit
    I'm Sprung | 2005 | Rappa Ternt Sanga | 2 | romantic,smooth | love
- name: Craig David
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, uk garage, "2-step"]
  moods: [smooth, romantic]
  sound: quick, silky phrasing over skipping two-step and Spanish guitar
  kin: [Artful Dodger, Usher, Ne-Yo, MJ Cole, Wookie, Justin Timberlake]
  tracks: |
    7 Days | 2000 | Born to Do It | 2 | smooth,sensual | desire
    Fill Me In | 2000 | Born to Do It | 3 | smooth,danceable | love
    Walking Away | 2000 | Born to Do It | 2 | mellow,hopeful | farewell
- name: Ashanti
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [smooth, romantic]
  sound: featherweight hooks over familiar rap loops
  kin: [Ja Rule, Brandy, Aaliyah, Monica, Mýa, Ciara, Amerie, Teedra Moses]
  tracks: |
    Foolish | 2002 | Ashanti | 3 | bittersweet | heartbreak
    Rock wit U (Awww Baby) | 2003 | Chapter II | 3 | sensual, sunny | love
    Only U | 2004 | Concrete Rose | 4 | sensual | desire
- name: Monica
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [smooth, passionate]
  sound: a grown, church-bred alto that takes no nonsense
  kin: [Brandy, Toni Braxton, Aaliyah, Mary J. Blige, Keyshia Cole, Faith Evans, SWV, Teedra Moses]
  tracks: |
    Angel of Mine | 1998 | The Boy Is Mine | 2 | romantic | love
    So Gone | 2003 | After the Storm | 3 | bittersweet | heartbreak
    Don't Take It Personal (Just One of Dem Days) | 1995 | Miss Thang | 3 | groovy
- name: Mýa
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [sensual, danceable]
  sound: a dancer's light, cool voice on skittering beats
  kin: [Aaliyah, Ashanti, Brandy, Monica, Amerie, Destiny's Child, Ciara]
  tracks: |
    Case of the Ex | 2000 | Fear of Flying | 4 | tense, danceable
    My Love Is Like... Wo | 2003 | Moodring | 3 | sensual | desire
    It's All About Me | 1998 | Mýa | 2 | sensual | desire | with Sisqó
- name: Keyshia Cole
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [passionate, sad]
  sound: raw-throated testimony about being done wrong
  kin: [Mary J. Blige, Monica, Jazmine Sullivan, Faith Evans, Ashanti, Alicia Keys, Summer Walker]
  tracks: |
    Love | 2005 | The Way It Is | 2 | sad, passionate | heartbreak
    Let It Go | 2007 | Just like You | 3 | confident | heartbreak | with Missy Elliott; with Lil' Kim
    Heaven Sent | 2007 | Just like You | 2 | tender | love
- name: Faith Evans
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [smooth, warm]
  sound: stacked gospel harmonies over plush hip hop loops
  kin: [Mary J. Blige, Monica, "112", SWV, Brandy, Keyshia Cole, Toni Braxton]
  tracks: |
    Love Like This | 1998 | Keep the Faith | 4 | groovy | love
    Soon as I Get Home | 1995 | Faith | 2 | tender | longing
    You Used to Love Me | 1995 | Faith | 3 | smooth | heartbreak
- name: Kelis
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, alternative r&b]
  moods: [confident, quirky]
  sound: husky taunts over bare, futuristic funk
  kin: [Missy Elliott, N.E.R.D, Amerie, Ciara, Santigold, Janelle Monáe, Gwen Stefani, Rochelle Jordan]
  tracks: |
    Milkshake | 2003 | Tasty | 4 | confident, danceable | desire
    Trick Me | 2003 | Tasty | 4 | groovy
    Caught Out There | 1999 | Kaleidoscope | 4 | angry | heartbreak
- name: Mario
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [romantic, smooth]
  sound: a sweet, pleading tenor on mid-tempo promises
  kin: [Ne-Yo, Usher, Chris Brown, Trey Songz, Ginuwine, Craig David, Joe]
  tracks: |
    Let Me Love You | 2004 | Turning Point | 3 | romantic | love
    Just a Friend 2002 | 2002 | Mario | 3 | playful | longing
    How Do I Breathe | 2007 | Go | 2 | sad | heartbreak
- name: Trey Songz
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [sensual, confident]
  sound: quivering bedroom boasts and bottle-service hooks
  kin: [Chris Brown, Usher, Jeremih, Ne-Yo, Mario, T-Pain, Bryson Tiller]
  tracks: |
    Bottoms Up | 2010 | Passion, Pain & Pleasure | 4 | danceable | drinking | with Nicki Minaj; explicit
    Slow Motion | 2015 | | 2 | sensual | desire
    Can't Help but Wait | 2007 | Trey Day | 3 | tender | longing
- name: Jeremih
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [sensual, nocturnal]
  sound: airy, rhythmic murmurs with lots of empty space
  kin: [Trey Songz, Ty Dolla $ign, Chris Brown, Miguel, PARTYNEXTDOOR, Bryson Tiller, T-Pain]
  tracks: |
    Birthday Sex | 2009 | Jeremih | 2 | sensual | desire, birthday | explicit
    oui | 2015 | Late Nights | 3 | romantic | love | explicit
    Don't Tell 'Em | 2014 | Late Nights | 3 | danceable | desire | with YG; explicit
- name: Joe
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, quiet storm]
  moods: [romantic, smooth]
  sound: silky, gentlemanly slow jams
  kin: [Brian McKnight, Ginuwine, Keith Sweat, Babyface, "112", Usher, Boyz II Men]
  tracks: |
    I Wanna Know | 1999 | My Name Is Joe | 2 | romantic | love
    All the Things (Your Man Won't Do) | 1996 | All That I Am | 2 | sensual | desire
    Stutter | 2000 | My Name Is Joe | 3 | groovy | heartbreak
- name: Brian McKnight
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, quiet storm]
  moods: [romantic, tender]
  sound: piano ballads with jazz chords and gliding runs
  kin: [Babyface, Boyz II Men, Joe, Luther Vandross, John Legend, K-Ci & JoJo, Toni Braxton]
  tracks: |
    Back at One | 1999 | Back at One | 2 | romantic | love
    Anytime | 1997 | Anytime | 2 | melancholic | longing
    One Last Cry | 1992 | Brian McKnight | 1 | sad | heartbreak
- name: Babyface
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, quiet storm]
  moods: [tender, smooth]
  sound: soft-spoken devotion from a master ballad writer
  kin: [Boyz II Men, Brian McKnight, Toni Braxton, Luther Vandross, Joe, Keith Sweat, New Edition]
  tracks: |
    When Can I See You | 1993 | For the Cool in You | 2 | tender | longing
    Whip Appeal | 1989 | Tender Lover | 2 | sensual | love
    Every Time I Close My Eyes | 1996 | The Day | 2 | romantic | love
- name: "112"
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, hip hop soul]
  moods: [smooth, sensual]
  sound: choirboy harmonies on club beats and slow jams
  kin: [Jagged Edge, Dru Hill, Jodeci, Blackstreet, Boyz II Men, Ginuwine, Faith Evans]
  tracks: |
    Cupid | 1996 | 112 | 2 | romantic | love
    Peaches & Cream | 2001 | Part III | 4 | sensual, danceable | desire
    It's Over Now | 2001 | Part III | 3 | bittersweet | heartbreak
- name: Jagged Edge
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [romantic, smooth]
  sound: twin-led Atlanta harmonies about settling down
  kin: ["112", Dru Hill, Jodeci, Boyz II Men, Ginuwine, Joe, Usher]
  tracks: |
    Let's Get Married | 2000 | J.E. Heartbreak | 2 | romantic | wedding
    Where the Party At | 2001 | Jagged Little Thrill | 4 | danceable | party | with Nelly
    Promise | 2000 | J.E. Heartbreak | 2 | tender | love
- name: Dru Hill
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [passionate, sensual]
  sound: full-throated Baltimore begging in four parts
  kin: [Jodeci, "112", Jagged Edge, K-Ci & JoJo, Blackstreet, Boyz II Men, Ginuwine]
  tracks: |
    In My Bed | 1996 | Dru Hill | 2 | passionate | heartbreak
    How Deep Is Your Love | 1998 | Enter the Dru | 3 | groovy | desire
    Beauty | 1998 | Enter the Dru | 2 | romantic | longing
- name: K-Ci & JoJo
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b]
  moods: [romantic, passionate]
  sound: one rough and one sweet brother trading wedding vows
  kin: [Jodeci, Boyz II Men, Dru Hill, Brian McKnight, Joe, Babyface, Keith Sweat]
  tracks: |
    All My Life | 1997 | Love Always | 2 | romantic | love, wedding
    Crazy | 2000 | X | 2 | passionate | longing
    Tell Me It's Real | 1999 | It's Real | 2 | tender | love
- name: Guy
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, new jack swing]
  moods: [groovy, danceable]
  sound: gospel shouts over swinging drum machines
  kin: [Blackstreet, Bobby Brown, Keith Sweat, Bell Biv DeVoe, New Edition, Jodeci, The Gap Band]
  tracks: |
    Groove Me | 1988 | Guy | 4 | groovy | desire
    I Like | 1988 | Guy | 4 | groovy | love
    Piece of My Love | 1988 | Guy | 2 | sensual | desire
- name: Bell Biv DeVoe
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, new jack swing]
  moods: [danceable, playful]
  sound: machine-gun snares and streetwise harmonies
  kin: [New Edition, Bobby Brown, Guy, Blackstreet, Montell Jordan, Boyz II Men, TLC]
  tracks: |
    Poison | 1990 | Poison | 4 | danceable | desire
    Do Me! | 1990 | Poison | 4 | sensual | desire
    When Will I See You Smile Again? | 1990 | Poison | 2 | tender | longing
- name: Montell Jordan
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, hip hop soul, new jack swing]
  moods: [groovy, confident]
  sound: Friday-night block-party singing over rap loops
  kin: [Blackstreet, Bell Biv DeVoe, Ginuwine, Bobby Brown, "112", Keith Sweat, Warren G]
  tracks: |
    This Is How We Do It | 1995 | This Is How We Do It | 4 | danceable | party
    Get It On Tonite | 1999 | Get It On...Tonite | 3 | smooth | desire
    Let's Ride | 1998 | Let's Ride | 2 | sensual | desire
- name: Patti LaBelle
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, soul, quiet storm]
  moods: [passionate, uplifting]
  sound: roof-raising high notes and shoe-kicking drama
  kin: [Aretha Franklin, Chaka Khan, Gladys Knight & The Pips, Anita Baker, Luther Vandross, Phyllis Hyman, Whitney Houston, Linda Jones]
  tracks: |
    If Only You Knew | 1983 | I'm in Love Again | 2 | passionate | longing
    On My Own | 1986 | Winner in You | 2 | sad | heartbreak | with Michael McDonald
    New Attitude | 1984 | Beverly Hills Cop | 4 | confident | self-belief
- name: Billy Ocean
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, r&b, post-disco]
  moods: [danceable, romantic]
  sound: genial, gleaming eighties soul pop
  kin: [Lionel Richie, Kool & The Gang, Rick Astley, Luther Vandross, DeBarge, Whitney Houston, Daryl Hall & John Oates, Kashif]
  tracks: |
    Caribbean Queen (No More Love on the Run) | 1984 | Suddenly | 4 | groovy | love
    Love Really Hurts Without You | 1976 | Billy Ocean | 4 | danceable | heartbreak
    When the Going Gets Tough, the Tough Get Going | 1985 | Love Zone | 4 | uplifting | perseverance
- name: DeBarge
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, quiet storm, post-disco]
  moods: [smooth, romantic]
  sound: floating family falsettos over much-sampled chords
  kin: [Shalamar, New Edition, The Jackson 5, Lionel Richie, Billy Ocean, Babyface, Michael Jackson]
  tracks: |
    Rhythm of the Night | 1985 | Rhythm of the Night | 4 | happy, danceable | dancing
    I Like It | 1982 | All This Love | 3 | smooth | love
    All This Love | 1982 | All This Love | 2 | romantic | love
