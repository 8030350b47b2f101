- name: Elvis Presley
  aliases: [Elvis]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock and roll, pop, rockabilly]
  moods: [romantic, energetic, nostalgic]
  sound: hip-shaking rockabilly and gospel-soaked ballads in a trembling baritone
  kin: [Roy Orbison, Carl Perkins, Jerry Lee Lewis, Ricky Nelson, Gene Vincent, Buddy Holly, Johnny Burnette]
  tracks: |
    Can't Help Falling in Love | 1961 | Blue Hawaii | 1 | romantic, tender | love, wedding | from Blue Hawaii
    Suspicious Minds | 1969 | | 4 | passionate, bittersweet | love
    Jailhouse Rock | 1957 | | 5 | energetic, danceable | dancing, crime | from Jailhouse Rock
    Hound Dog | 1956 | | 5 | raw, energetic
    Heartbreak Hotel | 1956 | | 2 | lonely, nocturnal | heartbreak, loneliness
    Burning Love | 1972 | | 4 | passionate, energetic | desire
    Blue Christmas | 1957 | Elvis' Christmas Album | 2 | bittersweet, warm | christmas, longing
    Blue Moon | 1956 | Elvis Presley | 1 | eerie, sparse, nocturnal | loneliness | deep
    Long Black Limousine | 1969 | From Elvis in Memphis | 3 | sad, passionate | death | deep
    Here Comes Santa Claus (Right Down Santa Claus Lane) | 1957 | Elvis' Christmas Album | 3 | happy, playful | christmas
    Santa Claus Is Back in Town | 1957 | Elvis' Christmas Album | 3 | raw, confident | christmas
    Santa Bring My Baby Back (To Me) | 1957 | Elvis' Christmas Album | 4 | playful, happy | christmas
- name: Chuck Berry
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock and roll, rhythm and blues, rock]
  moods: [energetic, playful]
  instruments: [electric guitar]
  sound: ringing double-stop guitar and witty tales of cars and teenagers
  kin: [Little Richard, Bo Diddley, Jerry Lee Lewis, Carl Perkins, Eddie Cochran, Fats Domino, Larry Williams]
  tracks: |
    Johnny B. Goode | 1958 | Chuck Berry Is on Top | 5 | energetic, danceable | music, storytelling | from Back to the Future
    You Never Can Tell | 1964 | St. Louis to Liverpool | 4 | happy, danceable | wedding | from Pulp Fiction
    Roll Over Beethoven | 1956 | | 5 | energetic, rebellious | music
    Maybellene | 1955 | | 5 | raw, energetic | road
    Run Rudolph Run | 1958 | | 4 | playful, energetic | christmas
    No Particular Place to Go | 1964 | St. Louis to Liverpool | 4 | playful,funny | road
    Sweet Little Sixteen | 1958 | One Dozen Berrys | 4 | energetic,happy | music
    Havana Moon | 1956 | After School Session | 2 | sparse, nocturnal | longing | deep
- name: Little Richard
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock and roll, rhythm and blues, soul]
  moods: [energetic, raw, euphoric]
  instruments: [piano, saxophone]
  sound: whooping gospel screams over pounded piano and honking saxophones
  kin: [Jerry Lee Lewis, Larry Williams, Chuck Berry, Fats Domino, Bo Diddley, Wanda Jackson, The Sonics]
  tracks: |
    Tutti Frutti | 1955 | Here's Little Richard | 5 | euphoric, danceable
    Long Tall Sally | 1956 | Here's Little Richard | 5 | energetic, raw | party
    Good Golly Miss Molly | 1958 | Little Richard | 5 | energetic, danceable | dancing
    Lucille | 1957 | Little Richard | 4 | raw, groovy | longing
    Rip It Up | 1956 | Here's Little Richard | 4 | happy, danceable | party
- name: Buddy Holly
  aliases: [Buddy Holly & The Crickets]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock and roll, rockabilly, pop]
  moods: [happy, romantic, nostalgic]
  sound: hiccuping vocals and bright Stratocaster strum on sweet, compact songs
  kin: [The Everly Brothers, Ritchie Valens, Eddie Cochran, Ricky Nelson, Roy Orbison, Carl Perkins, Marshall Crenshaw]
  tracks: |
    Everyday | 1957 | Buddy Holly | 2 | tender, hopeful | love
    Peggy Sue | 1957 | Buddy Holly | 4 | energetic, happy | love
    That'll Be the Day | 1957 | The "Chirping" Crickets | 3 | confident, playful | love
    Rave On | 1958 | Buddy Holly | 4 | energetic, happy | love
    True Love Ways | 1960 | | 1 | romantic, lush | love
- name: Jerry Lee Lewis
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock and roll, rockabilly, country, boogie-woogie]
  moods: [energetic, raw, rebellious]
  instruments: [piano]
  sound: pumping boogie piano and leering, hell-bent showmanship
  kin: [Little Richard, Carl Perkins, Elvis Presley, Chuck Berry, Billy Lee Riley, Gene Vincent, Gary Stewart]
  tracks: |
    Great Balls of Fire | 1957 | | 5 | energetic, danceable | desire
    Whole Lotta Shakin' Goin' On | 1957 | | 5 | raw, danceable | dancing
    Breathless | 1958 | | 4 | energetic, playful | desire
    Another Place, Another Time | 1968 | | 2 | lonely, sad | heartbreak | genre country
- name: Fats Domino
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock and roll, rhythm and blues, new orleans r&b, piano blues, boogie-woogie]
  moods: [warm, happy, mellow]
  instruments: [piano]
  sound: rolling New Orleans piano triplets and a genial Creole drawl
  kin: [Little Richard, Larry Williams, Chuck Berry, Bobby Charles, Bill Haley & His Comets, Jerry Lee Lewis]
  beyond: [Professor Longhair]
  tracks: |
    Blueberry Hill | 1956 | | 2 | warm, nostalgic | love
    Ain't That a Shame | 1955 | | 3 | groovy, bittersweet | heartbreak
    I'm Walkin' | 1957 | | 4 | happy, danceable | longing
    Walking to New Orleans | 1960 | | 2 | mellow, bittersweet | home
- name: Bill Haley & His Comets
  aliases: [Bill Haley]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock and roll, rockabilly, western swing]
  moods: [danceable, happy]
  sound: slap bass, honking sax and dance-hall calls with a swing beat
  kin: [Carl Perkins, Chuck Berry, Fats Domino, Elvis Presley, Gene Vincent, Little Richard, Stray Cats, The Collins Kids, Johnny Burnette]
  tracks: |
    Rock Around the Clock | 1954 | | 5 | danceable, happy | dancing, party | from Blackboard Jungle
    Shake, Rattle and Roll | 1954 | | 4 | danceable, playful
    See You Later, Alligator | 1955 | | 4 | playful, danceable | farewell
- name: Bo Diddley
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, rhythm and blues, blues]
  moods: [raw, hypnotic, groovy]
  sound: tremolo guitar, maracas and boasts over a hambone beat
  kin: [Chuck Berry, Link Wray, Little Richard, The Pretty Things, Larry Williams, Muddy Waters, The Animals]
  tracks: |
    Who Do You Love? | 1956 | Bo Diddley | 4 | raw, confident | desire
    Bo Diddley | 1955 | Bo Diddley | 4 | hypnotic, danceable
    I'm a Man | 1955 | Bo Diddley | 3 | confident, raw | desire
- name: Eddie Cochran
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, rockabilly, rock]
  moods: [energetic, rebellious]
  sound: chunky strummed riffs and gruff teenage grievances
  kin: [Gene Vincent, Buddy Holly, Johnny Burnette, Ritchie Valens, Carl Perkins, Stray Cats, Ricky Nelson]
  tracks: |
    Summertime Blues | 1958 | | 4 | rebellious, playful | summer, work
    C'mon Everybody | 1958 | | 4 | energetic, danceable | party
    Somethin' Else | 1959 | | 4 | raw, confident | desire
- name: Gene Vincent
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, rockabilly, rock]
  moods: [raw, energetic, sensual]
  sound: breathy, leather-clad rockabilly drenched in slapback echo
  kin: [Eddie Cochran, Johnny Burnette, Carl Perkins, Elvis Presley, Charlie Feathers, Stray Cats, Johnny Kidd & The Pirates]
  tracks: |
    Be-Bop-A-Lula | 1956 | | 3 | sensual, groovy | love
    Race with the Devil | 1956 | | 5 | energetic, rebellious | road
    Lotta Lovin' | 1957 | | 4 | danceable, playful | desire
- name: Carl Perkins
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, rockabilly, country]
  moods: [energetic, playful]
  sound: twangy Sun Records picking with a sharecropper's grin
  kin: [Elvis Presley, Jerry Lee Lewis, Charlie Feathers, Billy Lee Riley, Johnny Burnette, Johnny Cash, Gene Vincent]
  tracks: |
    Blue Suede Shoes | 1956 | | 4 | danceable, confident | dancing
    Honey Don't | 1956 | | 4 | playful, danceable | love
    Matchbox | 1957 | | 4 | raw, energetic
- name: The Everly Brothers
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock and roll, pop, country rock]
  moods: [tender, nostalgic, romantic]
  sound: close sibling harmonies over crisply strummed acoustic guitars
  kin: [Buddy Holly, The Louvin Brothers, Ricky Nelson, Roy Orbison, Simon & Garfunkel, The Hollies, Del Shannon]
  tracks: |
    All I Have to Do Is Dream | 1958 | | 2 | dreamy, romantic | longing
    Bye Bye Love | 1957 | The Everly Brothers | 3 | bittersweet, playful | heartbreak
    Wake Up Little Susie | 1957 | The Everly Brothers | 4 | playful, energetic | storytelling
    Cathy's Clown | 1960 | A Date with the Everly Brothers | 3 | bittersweet | heartbreak
    Let It Be Me | 1959 | | 1 | tender, romantic | love
- name: Roy Orbison
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, rock and roll, rockabilly]
  moods: [lonely, romantic, passionate]
  sound: operatic heartbreak ballads that climb to impossible high notes
  kin: [The Everly Brothers, Elvis Presley, Del Shannon, Buddy Holly, Ricky Nelson, Orville Peck, The Walker Brothers, Sanford Clark, Mickey Newbury]
  tracks: |
    Oh, Pretty Woman | 1964 | | 4 | confident, groovy | desire | from Pretty Woman
    You Got It | 1989 | Mystery Girl | 3 | uplifting, romantic | love
    Crying | 1961 | Crying | 2 | sad, passionate | heartbreak
    In Dreams | 1963 | In Dreams | 2 | dreamy, passionate | longing | from Blue Velvet
    Only the Lonely | 1960 | Lonely and Blue | 2 | lonely, bittersweet | loneliness
- name: Ritchie Valens
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, latin rock, chicano rock]
  moods: [romantic, energetic]
  sound: Mexican-American dance numbers and shy teenage slow songs
  kin: [Buddy Holly, Eddie Cochran, Dion, Ricky Nelson, Santo & Johnny, Del Shannon]
  beyond: [Los Lobos]
  tracks: |
    La Bamba | 1958 | Ritchie Valens | 5 | happy, danceable | dancing | language es
    Donna | 1958 | Ritchie Valens | 2 | tender, romantic | longing
    We Belong Together | 1959 | Ritchie Valens | 2 | romantic, dreamy | love
- name: Ricky Nelson
  aliases: [Rick Nelson]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, pop, rockabilly]
  moods: [mellow, romantic, nostalgic]
  sound: soft-spoken teen-idol crooning with stinging Telecaster breaks
  kin: [The Everly Brothers, Buddy Holly, Elvis Presley, Roy Orbison, Sanford Clark, Dion, Del Shannon]
  tracks: |
    Lonesome Town | 1958 | Ricky Sings Again | 1 | lonely, sparse | heartbreak | from Pulp Fiction
    Hello Mary Lou | 1961 | Rick Is 21 | 4 | happy, romantic | love
    Travelin' Man | 1961 | Rick Is 21 | 3 | mellow, sunny | travel
- name: Wanda Jackson
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock and roll, rockabilly, country]
  moods: [raw, confident, energetic]
  sound: a gravelly growl tearing through firecracker rockabilly
  kin: [Janis Martin, Brenda Lee, The Collins Kids, Gene Vincent, Jerry Lee Lewis, Patsy Cline, Eilen Jewell]
  tracks: |
    Funnel of Love | 1961 | | 3 | hypnotic, sensual | love
    Let's Have a Party | 1958 | Wanda Jackson | 5 | raw, danceable | party
    Fujiyama Mama | 1957 | | 4 | confident, raw
- name: Brenda Lee
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, rock and roll, country]
  moods: [romantic, playful, nostalgic]
  sound: a huge, husky voice on bouncy rockers and Nashville weepers
  kin: [Patsy Cline, Wanda Jackson, Lesley Gore, Janis Martin, Ricky Nelson, Petula Clark]
  beyond: [Connie Francis]
  tracks: |
    Rockin' Around the Christmas Tree | 1958 | | 3 | happy, danceable | christmas, party | from Home Alone
    I'm Sorry | 1960 | Brenda Lee | 1 | sad, tender | heartbreak
    Sweet Nothin's | 1959 | Brenda Lee | 3 | playful, groovy | love
- name: Dion
  aliases: [Dion DiMucci]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, doo-wop, pop]
  moods: [confident, danceable]
  sound: Bronx street-corner swagger over handclaps and doo-wop chants
  kin: [Del Shannon, Frankie Valli & The Four Seasons, Ricky Nelson, Ritchie Valens, Buddy Holly, The Everly Brothers, The Ronettes]
  tracks: |
    Runaround Sue | 1961 | Runaround Sue | 4 | danceable, playful | heartbreak
    The Wanderer | 1961 | Runaround Sue | 3 | confident, groovy | freedom
    Only You Know | 1975 | Born to Be with You | 2 | lush, melancholic | love | deep
- name: Del Shannon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, pop, pop rock]
  moods: [bittersweet, energetic]
  sound: anxious minor-key rockers that leap into falsetto
  kin: [Roy Orbison, Dion, Buddy Holly, Ricky Nelson, The Everly Brothers, The Searchers, Frankie Valli & The Four Seasons]
  tracks: |
    Runaway | 1961 | | 4 | bittersweet, energetic | heartbreak
    Hats Off to Larry | 1961 | | 4 | playful, bittersweet | revenge
    Keep Searchin' (We'll Follow the Sun) | 1964 | | 4 | tense, energetic | love
- name: Link Wray
  country: US
  voice: none
  fame: 3
  genres: [rock and roll, instrumental rock, garage rock]
  moods: [raw, rebellious, dark]
  instruments: [electric guitar]
  sound: menacing power chords through slashed speakers
  kin: [Duane Eddy, Dick Dale, Bo Diddley, The Ventures, The Sonics, The Atlantics, The Cramps]
  tracks: |
    Rumble | 1958 | | 3 | dark, raw, confident | | from Pulp Fiction
    Jack the Ripper | 1961 | | 4 | raw, tense
    Fire and Brimstone | 1971 | Link Wray | 3 | raw, groovy | faith | vocal; voice male; language en; genre roots rock; deep
- name: Duane Eddy
  country: US
  voice: none
  fame: 3
  genres: [rock and roll, instrumental rock, rockabilly]
  moods: [confident, cinematic]
  instruments: [electric guitar]
  sound: low-string twang booming through a cavern of echo
  kin: [Link Wray, The Ventures, The Shadows, Dick Dale, Santo & Johnny, Lee Hazlewood, Sanford Clark]
  tracks: |
    Rebel Rouser | 1958 | | 4 | confident, danceable
    Peter Gunn | 1959 | | 4 | tense, cinematic
    Because They're Young | 1960 | | 3 | uplifting, lush
- name: Dick Dale
  country: US
  voice: none
  fame: 3
  genres: [rock, surf rock, instrumental rock]
  moods: [energetic, raw]
  instruments: [electric guitar]
  sound: machine-gun picking on Middle Eastern scales, dripping with reverb
  kin: [The Ventures, Link Wray, The Atlantics, Duane Eddy, The Shadows]
  beyond: [The Surfaris]
  tracks: |
    Misirlou | 1962 | | 5 | energetic, cinematic | | from Pulp Fiction
    Let's Go Trippin' | 1961 | Surfers' Choice | 4 | sunny, danceable
    Nitro | 1993 | Tribal Thunder | 5 | aggressive, energetic
- name: The Ventures
  country: US
  voice: none
  fame: 3
  genres: [rock, surf rock, instrumental rock]
  moods: [sunny, energetic]
  instruments: [electric guitar]
  sound: clean, springy guitar instrumentals with whammy-bar shimmer
  kin: [The Shadows, Dick Dale, Duane Eddy, The Atlantics, Link Wray, Santo & Johnny]
  beyond: [The Surfaris]
  tracks: |
    Walk, Don't Run | 1960 | Walk, Don't Run | 4 | sunny, groovy
    Hawaii Five-O | 1968 | Hawaii Five-O | 5 | triumphant, energetic
    Perfidia | 1960 | | 3 | sunny, playful
- name: The Shadows
  country: GB
  voice: none
  fame: 3
  genres: [rock, instrumental rock, surf rock]
  moods: [cinematic, nostalgic]
  instruments: [electric guitar]
  sound: echoing Stratocaster melodies with a wide western horizon
  kin: [The Ventures, Duane Eddy, The Atlantics, Santo & Johnny, Dick Dale, Johnny Kidd & The Pirates]
  tracks: |
    Apache | 1960 | | 3 | cinematic, confident
    Wonderful Land | 1962 | | 3 | lush, hopeful
    Man of Mystery | 1960 | | 4 | tense, cinematic
- name: Santo & Johnny
  country: US
  voice: none
  fame: 2
  genres: [rock and roll, instrumental rock, easy listening]
  moods: [dreamy, romantic]
  instruments: [slide guitar]
  sound: swooning steel guitar for the last slow dance
  kin: [The Shadows, The Ventures, Duane Eddy, Ritchie Valens, The Atlantics, Hermanos Gutiérrez]
  tracks: |
    Sleep Walk | 1959 | Santo & Johnny | 1 | dreamy, nostalgic, nocturnal
    Tear Drop | 1959 | | 1 | dreamy, bittersweet
    And I Love Her | | | 2 | romantic, mellow
- name: Johnny Burnette
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock and roll, rockabilly, pop]
  moods: [raw, energetic]
  sound: howling Memphis rockabilly with accidentally distorted guitar
  kin: [Gene Vincent, Charlie Feathers, Billy Lee Riley, Eddie Cochran, Carl Perkins, The Collins Kids, Elvis Presley]
  tracks: |
    The Train Kept A-Rollin' | 1956 | | 5 | raw, energetic | desire
    Lonesome Train (On a Lonesome Track) | 1956 | | 4 | raw, lonely | heartbreak
    Honey Hush | 1956 | | 4 | raw, danceable
- name: Charlie Feathers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock and roll, rockabilly, country]
  moods: [raw, quirky]
  sound: backwoods rockabilly full of hiccups, gulps and stutters
  kin: [Johnny Burnette, Carl Perkins, Billy Lee Riley, Sanford Clark, Gene Vincent, Hank Williams, The Cramps]
  tracks: |
    Can't Hardly Stand It | 1956 | | 2 | lonely, eerie | heartbreak | from Kill Bill: Vol. 2
    That Certain Female | 1974 | | 4 | raw, playful | desire | from Kill Bill: Vol. 1
    One Hand Loose | 1956 | | 4 | danceable, raw | dancing
- name: Janis Martin
  country: US
  language: en
  voice: female
  fame: 1
  genres: [rock and roll, rockabilly, country]
  moods: [playful, energetic]
  sound: sassy teenage rockabilly with a Virginia barn-dance bounce
  kin: [Wanda Jackson, The Collins Kids, Brenda Lee, Elvis Presley, Carl Perkins, Gene Vincent]
  tracks: |
    Bang Bang | 1958 | | 4 | playful, energetic | love
    Drugstore Rock and Roll | 1956 | | 4 | happy, danceable | dancing
    My Boy Elvis | 1956 | | 4 | playful, danceable | music
- name: Billy Lee Riley
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock and roll, rockabilly, rhythm and blues]
  moods: [raw, energetic]
  sound: rasping, unhinged rave-ups from the Sun studio house band
  kin: [Jerry Lee Lewis, Johnny Burnette, Charlie Feathers, Carl Perkins, Little Richard, Gene Vincent]
  tracks: |
    Red Hot | 1957 | | 5 | raw, playful | desire
    Flyin' Saucers Rock & Roll | 1957 | | 5 | energetic, funny | space
- name: Larry Williams
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock and roll, rhythm and blues, new orleans r&b]
  moods: [energetic, playful]
  sound: rowdy piano shouters with nonsense rhymes and blasting horns
  kin: [Little Richard, Fats Domino, Chuck Berry, Jerry Lee Lewis, Bo Diddley, JD McPherson]
  tracks: |
    Bony Moronie | 1957 | | 4 | playful, danceable | love
    Slow Down | 1958 | | 5 | energetic, raw | love
    Dizzy, Miss Lizzy | 1958 | | 4 | raw, danceable | desire
- name: The Collins Kids
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [rock and roll, rockabilly, country]
  moods: [energetic, playful]
  sound: hyperactive sibling rockabilly on a double-necked guitar
  kin: [Janis Martin, Wanda Jackson, Brenda Lee, Johnny Burnette, Eddie Cochran, Gene Vincent]
  tracks: |
    Hoy Hoy | 1958 | | 5 | energetic, danceable
    Mercy | 1958 | | 4 | raw, playful | desire
    Hop, Skip and Jump | 1957 | | 4 | happy, playful
- name: Johnny Kidd & The Pirates
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock and roll, beat music, rockabilly]
  moods: [raw, tense]
  sound: shivering riffs and stop-start drama from pre-Beatles London
  kin: [Gene Vincent, Eddie Cochran, The Shadows, Link Wray, The Who, The Searchers]
  tracks: |
    Shakin' All Over | 1960 | | 4 | tense, groovy | desire
    Please Don't Touch | 1959 | | 4 | energetic, raw | desire
    Restless | 1960 | | 3 | nocturnal, tense | longing
- name: Stray Cats
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock and roll, rockabilly, rock]
  moods: [energetic, confident]
  sound: pompadoured rockabilly revival with jazzy Gretsch runs and slap bass
  kin: [Eddie Cochran, Gene Vincent, JD McPherson, Carl Perkins, Johnny Burnette, Bill Haley & His Comets]
  tracks: |
    Stray Cat Strut | 1981 | Stray Cats | 3 | confident, nocturnal | night
    Rock This Town | 1981 | Stray Cats | 5 | danceable, energetic | party
    Runaway Boys | 1980 | Stray Cats | 4 | rebellious, energetic | growing up
- name: JD McPherson
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock and roll, rhythm and blues, rockabilly]
  moods: [groovy, energetic]
  sound: tube-warm fifties R&B cut with a modern thump
  kin: [Little Richard, Stray Cats, Larry Williams, Eddie Cochran, Bo Diddley, Charley Crockett]
  beyond: [Nick Waterhouse]
  tracks: |
    North Side Gal | 2010 | Signs & Signifiers | 4 | danceable, happy | love
    Lucky Penny | 2017 | Undivided Heart & Soul | 4 | groovy, raw
    Let the Good Times Roll | 2015 | Let the Good Times Roll | 4 | energetic, danceable
- name: The Atlantics
  country: AU
  voice: none
  fame: 1
  genres: [rock, surf rock, instrumental rock]
  moods: [energetic, cinematic]
  sound: thundering tom-toms and sci-fi guitar effects from Sydney's beaches
  kin: [Dick Dale, The Ventures, The Shadows, Link Wray, Duane Eddy]
  tracks: |
    Bombora | 1963 | Bombora | 5 | energetic, cinematic
    The Crusher | 1963 | | 5 | energetic, tense
    War of the Worlds | 1964 | | 4 | eerie, energetic
- name: Sanford Clark
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rockabilly, country, rock and roll]
  moods: [lonely, nocturnal]
  sound: a deadpan desert baritone over loping, echoing guitar
  kin: [Lee Hazlewood, Duane Eddy, Johnny Cash, Ricky Nelson, Charlie Feathers, Marty Robbins]
  tracks: |
    The Fool | 1956 | | 3 | lonely, groovy | heartbreak
    It's Nothing to Me | 1967 | | 2 | dark, cinematic | storytelling, crime
    Son of a Gun | 1959 | | 3 | confident, dark | storytelling
- name: Bobby Helms
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, rockabilly, christmas music]
  moods: [happy, warm]
  sound: twangy fifties sweetheart songs and a jukebox carol
  kin: [Brenda Lee, Ricky Nelson, Burl Ives, Marty Robbins, The Everly Brothers, Elvis Presley, Buddy Holly]
  tracks: |
    Jingle Bell Rock | 1957 | | 3 | happy, playful | christmas
    My Special Angel | 1957 | | 2 | romantic | love
    Fraulein | 1957 | | 2 | nostalgic | longing
