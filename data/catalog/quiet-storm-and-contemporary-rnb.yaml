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
  genres: [r&b, boogie, synth-funk]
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
  kin: [Commodores, Luther Vandross, Stevie Wonder, Diana Ross, Kool & The Gang, John Legend, Kashif, Leon Ware]
  beyond: [Billy Ocean]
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
  kin: [Jodeci, Ms. Lauryn Hill, Jazmine Sullivan, SWV, Alicia Keys, Chaka Khan, Brandy, Teedra Moses, Zhané]
  beyond: [Faith Evans]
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
  kin: [Aaliyah, Toni Braxton, TLC, Jazmine Sullivan, Destiny's Child, Kehlani, Teedra Moses, Zhané]
  beyond: [Monica]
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
  kin: [Boyz II Men, Blackstreet, Keith Sweat, Ginuwine, Mary J. Blige, Bryson Tiller]
  beyond: [Dru Hill]
  tracks: |
    Freek'n You | 1995 | The Show, the After Party, the Hotel | 2 | sensual, nocturnal | desire
    Forever My Lady | 1991 | Forever My Lady | 2 | romantic, passionate | love, family
    Cry for You | 1993 | Diary of a Mad Band | 2 | passionate, sad | longing
- name: New Edition
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, new jack swing]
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
  kin: [Jodeci, Boyz II Men, Keith Sweat, Bobby Brown, Ginuwine, New Edition]
  beyond: [Guy]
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
  kin: [Teedra Moses, Ciara, Mary J. Blige, Destiny's Child, Aaliyah, Brandy]
  beyond: [Ashanti]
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
  kin: [Bobby Brown, Jodeci, Blackstreet, New Edition, Ginuwine, Teddy Pendergrass]
  beyond: [Guy]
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
  genres: [r&b, pop, contemporary r&b, new jack swing]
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
  genres: [r&b, boogie, synth-funk]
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
  genres: [r&b, contemporary r&b, uk garage]
  moods: [smooth, romantic]
  sound: quick, silky phrasing over skipping two-step and Spanish guitar
  kin: [Artful Dodger, Usher, Ne-Yo, MJ Cole, Wookie, Justin Timberlake]
  tracks: |
    7 Days | 2000 | Born to Do It | 2 | smooth,sensual | desire
    Fill Me In | 2000 | Born to Do It | 3 | smooth,danceable | love
    Walking Away | 2000 | Born to Do It | 2 | mellow,hopeful | farewell
