- name: Woody Guthrie
  country: US
  language: en
  voice: male
  fame: 4
  genres: [folk, traditional folk, singer-songwriter]
  moods: [raw, rebellious, sparse]
  sound: dry Dust Bowl ballads and union songs on a flat-picked guitar
  kin: [Pete Seeger, Bob Dylan, The Carter Family, Phil Ochs, Lead Belly, Jimmie Rodgers]
  tracks: |
    This Land Is Your Land | | | 2 | hopeful, warm | protest, travel
    Do Re Mi | 1940 | Dust Bowl Ballads | 3 | playful, raw | money, history
    I Ain't Got No Home in This World Anymore | 1940 | Dust Bowl Ballads | 2 | lonely, sparse | work, home
    Tear the Fascists Down | | | 3 | rebellious, raw | protest, war
- name: Pete Seeger
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, traditional folk, contemporary folk, folk revival]
  moods: [hopeful, warm]
  instruments: [banjo]
  sound: a long-necked banjo and a gift for making crowds sing
  kin: [Woody Guthrie, "Peter, Paul and Mary", Joan Baez, Phil Ochs, Odetta, Elizabeth Cotten]
  tracks: |
    Little Boxes | 1963 | | 2 | funny, sparse | protest
    We Shall Overcome | 1963 | | 2 | hopeful, anthemic | protest, perseverance
    Where Have All the Flowers Gone? | | | 1 | sad, sparse | war
- name: Joan Baez
  country: US
  language: en
  voice: female
  fame: 4
  genres: [folk, contemporary folk, singer-songwriter, folk revival]
  moods: [tender, melancholic]
  sound: a pure, ringing soprano on old ballads and marching songs
  kin: [Judy Collins, Bob Dylan, Odetta, Buffy Sainte-Marie, Joni Mitchell, Pete Seeger]
  tracks: |
    Diamonds & Rust | 1975 | Diamonds & Rust | 2 | nostalgic, melancholic | heartbreak
    The Night They Drove Old Dixie Down | 1971 | Blessed Are... | 3 | anthemic, bittersweet | history, war
    Silver Dagger | 1960 | Joan Baez | 2 | sparse, melancholic | love
    Farewell, Angelina | 1965 | Farewell, Angelina | 1 | tender, sad | farewell
- name: "Peter, Paul and Mary"
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [folk, folk pop, contemporary folk, folk revival]
  moods: [warm, hopeful]
  sound: earnest coffeehouse harmonies around two fingerpicked guitars
  kin: [Pete Seeger, Joan Baez, Simon & Garfunkel, Judy Collins, John Denver, The Mamas & The Papas]
  tracks: |
    Puff, the Magic Dragon | 1963 | Moving | 2 | bittersweet, warm | children, fantasy
    Leaving on a Jet Plane | 1967 | Album 1700 | 2 | tender, bittersweet | farewell
    500 Miles | 1962 | Peter, Paul and Mary | 1 | lonely, tender | home
    If I Had a Hammer | 1962 | Peter, Paul and Mary | 4 | uplifting, hopeful | protest
- name: Phil Ochs
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, singer-songwriter, contemporary folk, folk revival]
  moods: [rebellious, bittersweet]
  sound: singing journalism with a bright tenor and savage wit
  kin: [Bob Dylan, Pete Seeger, Woody Guthrie, Joan Baez, Tim Hardin, Dave Van Ronk]
  tracks: |
    I Ain't Marching Anymore | 1965 | I Ain't Marching Anymore | 3 | rebellious, passionate | war, protest
    Love Me, I'm a Liberal | 1966 | Phil Ochs in Concert | 3 | funny, rebellious | protest
    When I'm Gone | 1966 | Phil Ochs in Concert | 2 | reflective, bittersweet | death
- name: Odetta
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, traditional folk, blues, folk revival, spirituals]
  moods: [spiritual, passionate]
  sound: a cavernous, opera-trained voice on work songs and spirituals
  kin: [Joan Baez, Pete Seeger, Karen Dalton, Dave Van Ronk, Buffy Sainte-Marie, Nina Simone]
  tracks: |
    Hit or Miss | 1970 | Odetta Sings | 3 | groovy, confident | self-belief
    Take This Hammer | 1957 | At the Gate of Horn | 3 | raw, passionate | work
    Sometimes I Feel Like a Motherless Child | 1960 | | 1 | sad, spiritual | loneliness
- name: Judy Collins
  country: US
  language: en
  voice: female
  fame: 3
  genres: [folk, folk pop, contemporary folk, folk revival]
  moods: [tender, lush]
  sound: a silvery, poised soprano with an ear for new songwriters
  kin: [Joan Baez, Joni Mitchell, Sandy Denny, "Peter, Paul and Mary", Leonard Cohen, Carly Simon]
  tracks: |
    Both Sides Now | 1967 | Wildflowers | 3 | bittersweet, lush | growing up
    Send in the Clowns | 1975 | Judith | 1 | sad, lush | heartbreak
    Amazing Grace | 1970 | Whales & Nightingales | 1 | spiritual, sparse | faith
- name: Buffy Sainte-Marie
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, psychedelic folk]
  moods: [passionate, eerie]
  sound: fierce vibrato, protest songs and early synthesizer mysticism
  kin: [Joan Baez, Odetta, Joni Mitchell, Karen Dalton, Phil Ochs]
  tracks: |
    Universal Soldier | 1964 | It's My Way! | 2 | passionate, sparse | war, protest
    Cod'ine | 1964 | It's My Way! | 2 | dark, raw | addiction
    God Is Alive, Magic Is Afoot | 1969 | Illuminations | 2 | eerie, hypnotic | faith
- name: Fred Neil
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, folk rock, singer-songwriter]
  moods: [mellow, reflective]
  sound: a fathoms-deep baritone over rippling twelve-string blues
  kin: [Tim Hardin, Tim Buckley, Karen Dalton, Dave Van Ronk, Jim Sullivan]
  tracks: |
    The Dolphins | 1966 | Fred Neil | 2 | dreamy, melancholic | sea
    Everybody's Talkin' | 1966 | Fred Neil | 2 | mellow, reflective | freedom
    Little Bit of Rain | 1965 | Bleecker & MacDougal | 1 | tender, melancholic | farewell, rain
- name: Tim Hardin
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, singer-songwriter, folk rock]
  moods: [tender, melancholic]
  sound: brief, bruised love songs with a jazz singer's phrasing
  kin: [Fred Neil, Tim Buckley, Karen Dalton, Nick Drake, Jackson C. Frank]
  tracks: |
    If I Were a Carpenter | 1967 | Tim Hardin 2 | 2 | tender, reflective | love
    Reason to Believe | 1966 | Tim Hardin 1 | 2 | bittersweet, tender | heartbreak
    How Can We Hang On to a Dream | 1966 | Tim Hardin 1 | 1 | sad, lush | heartbreak
- name: Karen Dalton
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, traditional folk, blues]
  moods: [melancholic, raw]
  sound: a cracked, horn-like voice lagging behind banjo and twelve-string
  kin: [Fred Neil, Tim Hardin, Sibylle Baier, Jackson C. Frank, Michael Hurley, Billie Holiday]
  tracks: |
    Something on Your Mind | 1971 | In My Own Time | 2 | bittersweet, raw
    Katie Cruel | 1971 | In My Own Time | 2 | eerie, sparse | loneliness
    It Hurts Me Too | 1969 | It's So Hard to Tell Who's Going to Love You the Best | 1 | sad, mellow | love
- name: Dave Van Ronk
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, traditional folk, blues, folk revival]
  moods: [raw, warm]
  sound: a wheezing Greenwich Village growl over delicate ragtime picking
  kin: [Bob Dylan, Fred Neil, Phil Ochs, Odetta, Elizabeth Cotten, Jackson C. Frank]
  tracks: |
    Hang Me, Oh Hang Me | | | 1 | melancholic, sparse | death, travel
    Green, Green Rocky Road | | | 2 | warm, mellow
    Cocaine Blues | | | 2 | mellow, bittersweet | addiction
- name: Jackson C. Frank
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, singer-songwriter, contemporary folk]
  moods: [lonely, melancholic]
  sound: one album of desolate, finely picked exile songs
  kin: [Nick Drake, Bert Jansch, Simon & Garfunkel, Tim Hardin, Sibylle Baier, Townes Van Zandt]
  tracks: |
    Blues Run the Game | 1965 | Jackson C. Frank | 2 | lonely, melancholic | travel, drinking
    Milk and Honey | 1965 | Jackson C. Frank | 1 | sad, sparse | autumn, farewell
    My Name Is Carnival | 1965 | Jackson C. Frank | 2 | eerie, hypnotic | | from Joker
- name: Connie Converse
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, contemporary folk]
  moods: [lonely, quirky]
  sound: prim, witty kitchen-table recordings from 1950s Manhattan
  kin: [Sibylle Baier, Vashti Bunyan, Karen Dalton, Elizabeth Cotten, Kate & Anna McGarrigle]
  tracks: |
    Talkin' Like You (Two Tall Mountains) | 2009 | How Sad, How Lovely | 2 | playful, lonely | loneliness, nature
    How Sad, How Lovely | 2009 | How Sad, How Lovely | 1 | melancholic, tender
    One by One | 2009 | How Sad, How Lovely | 1 | lonely, sparse | loneliness
- name: Sibylle Baier
  country: DE
  language: en
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, contemporary folk]
  moods: [melancholic, sparse, tender]
  instruments: [acoustic guitar]
  sound: still, late-night domestic songs taped at home and shelved for decades
  kin: [Vashti Bunyan, Connie Converse, Nick Drake, Bridget St John, Linda Perhacs, Leonard Cohen]
  tracks: |
    Tonight | 2006 | Colour Green | 1 | tender, nocturnal | home
    I Lost Something in the Hills | 2006 | Colour Green | 1 | melancholic, sparse | longing, nature
    Forget About | 2006 | Colour Green | 1 | tender, calm | love
- name: Vashti Bunyan
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [folk, psychedelic folk, singer-songwriter, freak folk]
  moods: [tender, calm, dreamy]
  sound: barely-there lullabies from a horse-drawn journey to the Hebrides
  kin: [Sibylle Baier, Linda Perhacs, Nick Drake, Bridget St John, Donovan, Anne Briggs]
  tracks: |
    Diamond Day | 1970 | Just Another Diamond Day | 1 | calm, tender | nature
    Train Song | 1966 | | 2 | melancholic, sparse | travel, longing
    I'd Like to Walk Around in Your Mind | | | 2 | tender, playful | love
- name: Fairport Convention
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [folk, folk rock, british folk rock]
  moods: [melancholic, warm]
  sound: ancient ballads plugged in, with fiddle and modal guitar
  kin: [Sandy Denny, Richard & Linda Thompson, Steeleye Span, Pentangle, Trees, The Byrds]
  tracks: |
    Who Knows Where the Time Goes? | 1969 | Unhalfbricking | 2 | reflective, tender | autumn | voice female
    Matty Groves | 1969 | Liege & Lief | 4 | dark, energetic | storytelling, crime | voice female
    Meet on the Ledge | 1968 | What We Did on Our Holidays | 2 | bittersweet, anthemic | friendship
- name: Sandy Denny
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [folk, folk rock, singer-songwriter, british folk]
  moods: [melancholic, tender]
  sound: a smoky, tidal voice on songs of sea and solitude
  kin: [Fairport Convention, Richard & Linda Thompson, Anne Briggs, Nick Drake, Judy Collins, Joni Mitchell]
  tracks: |
    Solo | 1974 | Like an Old Fashioned Waltz | 2 | reflective, bittersweet | loneliness
    The North Star Grassman and the Ravens | 1971 | The North Star Grassman and the Ravens | 1 | eerie, melancholic | sea
    Listen, Listen | 1972 | Sandy | 3 | warm, lush
- name: Richard & Linda Thompson
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [folk rock, british folk rock, singer-songwriter]
  moods: [melancholic, dark]
  sound: bleak, beautiful songs with stinging, bagpipe-like Stratocaster
  kin: [Fairport Convention, Sandy Denny, John Martyn, Kate & Anna McGarrigle, Nic Jones]
  tracks: |
    I Want to See the Bright Lights Tonight | 1974 | I Want to See the Bright Lights Tonight | 3 | uplifting, playful | party, night | voice female
    Dimming of the Day | 1975 | Pour Down Like Silver | 1 | tender, sad | longing | voice female
    Shoot Out the Lights | 1982 | Shoot Out the Lights | 3 | dark, tense | | voice male
- name: Pentangle
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [folk, folk rock, folk jazz, progressive folk, british folk]
  moods: [hypnotic, complex]
  sound: two interlocking acoustic guitars and a jazz rhythm section under glassy vocals
  kin: [Bert Jansch, Fairport Convention, Steeleye Span, Anne Briggs, Trees, John Martyn]
  tracks: |
    Light Flight | 1969 | Basket of Light | 3 | complex, sunny | freedom | voice female
    Let No Man Steal Your Thyme | 1968 | The Pentangle | 2 | eerie, hypnotic | love | voice female
    Hunting Song | 1969 | Basket of Light | 2 | hypnotic, dreamy | fantasy
- name: Bert Jansch
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [folk, contemporary folk, singer-songwriter, british folk, scottish folk]
  moods: [melancholic, sparse]
  instruments: [acoustic guitar]
  sound: snapping, blues-bent fingerstyle and a mumbled Scottish burr
  kin: [Pentangle, Nick Drake, Anne Briggs, Jackson C. Frank, Roy Harper, Michael Chapman]
  tracks: |
    Angie | 1965 | Bert Jansch | 3 | groovy, sparse | | instrumental
    Needle of Death | 1965 | Bert Jansch | 1 | sad, sparse | addiction, grief
    Blackwaterside | 1966 | Jack Orion | 2 | hypnotic, melancholic | heartbreak
- name: John Martyn
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [folk, singer-songwriter, folk jazz, folk rock, progressive folk]
  moods: [mellow, nocturnal, warm]
  sound: slurred, honeyed singing through clouds of Echoplex guitar
  kin: [Nick Drake, Tim Buckley, Bert Jansch, Michael Chapman, Roy Harper, Terry Reid]
  tracks: |
    May You Never | 1973 | Solid Air | 2 | warm, tender | friendship
    Solid Air | 1973 | Solid Air | 1 | nocturnal, smooth | friendship, mental health
    Small Hours | 1977 | One World | 1 | atmospheric, meditative | night
- name: Roy Harper
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [folk, progressive folk, singer-songwriter]
  moods: [reflective, epic]
  sound: long, cantankerous acoustic epics with a soaring English voice
  kin: [Bert Jansch, Michael Chapman, John Martyn, Nick Drake, Led Zeppelin, Bill Fay]
  tracks: |
    Another Day | 1970 | Flat Baroque and Berserk | 1 | melancholic, tender | longing
    When an Old Cricketer Leaves the Crease | 1975 | HQ | 2 | nostalgic, reflective | death
    The Same Old Rock | 1971 | Stormcock | 3 | epic, complex | protest, faith
- name: Anne Briggs
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [folk, traditional folk, contemporary folk, british folk]
  moods: [sparse, melancholic]
  sound: wild, clear ballad singing, often with no accompaniment at all
  kin: [Shirley Collins, Bert Jansch, Sandy Denny, Pentangle, Vashti Bunyan, Nic Jones]
  tracks: |
    Go Your Way | 1971 | Anne Briggs | 1 | sad, sparse | farewell
    Blackwater Side | 1971 | Anne Briggs | 1 | melancholic, sparse | heartbreak
    The Time Has Come | 1971 | The Time Has Come | 2 | bittersweet, sparse | farewell
- name: Shirley Collins
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [folk, traditional folk, british folk, british folk rock, folk revival]
  moods: [sparse, melancholic]
  sound: plain, unvarnished Sussex song over pipe organ and banjo
  kin: [Anne Briggs, Nic Jones, Steeleye Span, Fairport Convention, Pentangle, Lankum]
  tracks: |
    Death and the Lady | 2016 | Lodestar | 1 | dark, sparse | death
    Sweet England | 1959 | Sweet England | 1 | tender, sparse | home
    Hares on the Mountain | 1965 | Folk Roots, New Routes | 2 | mellow, sparse | love | with Davy Graham
- name: Nic Jones
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [folk, traditional folk, contemporary folk, british folk]
  moods: [warm, reflective]
  instruments: [acoustic guitar]
  sound: percussive open-tuned guitar under easy, lilting sea ballads
  kin: [Bert Jansch, Anne Briggs, Shirley Collins, Fairport Convention, Richard & Linda Thompson]
  tracks: |
    Canadee-I-O | 1980 | Penguin Eggs | 2 | warm, hopeful | sea, storytelling
    The Humpback Whale | 1980 | Penguin Eggs | 2 | reflective, warm | sea, work
    Farewell to the Gold | 1980 | Penguin Eggs | 2 | bittersweet, tender | farewell, work
- name: Bridget St John
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [folk, singer-songwriter, psychedelic folk, british folk]
  moods: [calm, tender]
  sound: a low, cello-like voice on quiet pastoral songs
  kin: [Nick Drake, Vashti Bunyan, Sibylle Baier, John Martyn, Kevin Ayers]
  tracks: |
    Ask Me No Questions | 1969 | Ask Me No Questions | 1 | calm, tender | love, nature
    Fly High | 1972 | Thank You For... | 2 | warm, dreamy
    Back to Stay | 1971 | Songs for the Gentle Man | 1 | tender, lush | love
- name: Trees
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [folk rock, psychedelic folk, british folk rock]
  moods: [psychedelic, eerie]
  sound: old ballads unspooling into acid-rock guitar duels
  kin: [Fairport Convention, Pentangle, Steeleye Span, Comus, Sandy Denny]
  tracks: |
    The Garden of Jane Delawney | 1970 | The Garden of Jane Delawney | 1 | eerie, melancholic | fantasy
    Geordie | 1971 | On the Shore | 2 | melancholic, dreamy | storytelling
    Murdoch | 1971 | On the Shore | 3 | dark, psychedelic | nature
- name: Michael Chapman
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [folk, folk rock, singer-songwriter]
  moods: [melancholic, raw]
  sound: a gruff Yorkshire drawl over rolling, virtuoso guitar
  kin: [Roy Harper, John Martyn, Bert Jansch, John Fahey, Bridget St John]
  beyond: [Steve Gunn]
  tracks: |
    Postcards of Scarborough | 1970 | Fully Qualified Survivor | 2 | nostalgic, melancholic | heartbreak
    Aviator | 1970 | Fully Qualified Survivor | 2 | melancholic, lush
    It Didn't Work Out | 1969 | Rainmaker | 3 | bittersweet, groovy | heartbreak
- name: John Fahey
  country: US
  voice: none
  fame: 2
  genres: [folk, american primitivism, blues]
  moods: [meditative, hypnotic]
  instruments: [acoustic guitar]
  sound: solo steel-string meditations stretching old blues into strange shapes
  kin: [Robbie Basho, Elizabeth Cotten, Michael Chapman, Bert Jansch, Norman Blake, William Tyler]
  tracks: |
    Sunflower River Blues | | | 2 | hypnotic, warm
    Sligo River Blues | 1959 | Blind Joe Death | 2 | calm, nostalgic
    In Christ There Is No East or West | 1959 | Blind Joe Death | 2 | spiritual, warm
- name: Robbie Basho
  country: US
  language: en
  voice: male
  fame: 1
  genres: [folk, american primitivism, psychedelic folk]
  moods: [spiritual, passionate]
  instruments: [acoustic guitar]
  sound: twelve-string ragas and a trembling operatic cry
  kin: [John Fahey, Tim Buckley, Popol Vuh, Ted Lucas, Michael Chapman]
  tracks: |
    Blue Crystal Fire | 1978 | Visions of the Country | 1 | spiritual, ethereal | nature, love
    Orphan's Lament | 1978 | Visions of the Country | 2 | sad, passionate | loneliness
    Rocky Mountain Raga | 1978 | Visions of the Country | 3 | epic, spiritual | nature
- name: Michael Hurley
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, singer-songwriter, psychedelic folk, freak folk]
  moods: [quirky, mellow]
  sound: lopsided back-porch songs about werewolves, tea and wine
  kin: [Karen Dalton, Ted Lucas, Blaze Foley, John Prine, Elizabeth Cotten, Nick Shoulders]
  tracks: |
    Be Kind to Me | 1971 | Armchair Boogie | 3 | playful, warm | love
    Werewolf | 1971 | Armchair Boogie | 1 | eerie, lonely | halloween
    O My Stars | 1980 | Snockgrass | 2 | tender, mellow | love, night
- name: Elizabeth Cotten
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, traditional folk, blues, piedmont blues]
  moods: [warm, calm]
  instruments: [acoustic guitar]
  sound: gentle upside-down, left-handed picking and a creaking voice
  kin: [John Fahey, Doc Watson, Mississippi John Hurt, Pete Seeger, The Carter Family, Ola Belle Reed]
  tracks: |
    Freight Train | 1958 | | 2 | warm, bittersweet | travel, death
    Shake Sugaree | 1967 | | 1 | tender, calm | money | with Brenda Evans
    Wilson Rag | 1958 | | 2 | playful, warm | | instrumental
- name: Steeleye Span
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [folk, folk rock, british folk rock]
  moods: [energetic, playful]
  sound: tales of elves and murder with crunching guitar and massed voices
  kin: [Fairport Convention, Pentangle, Jethro Tull, Trees, Shirley Collins]
  tracks: |
    All Around My Hat | 1975 | All Around My Hat | 4 | happy, danceable | love
    Gaudete | 1972 | Below the Salt | 2 | spiritual, sparse | christmas | language la
    Thomas the Rhymer | 1974 | Now We Are Six | 4 | energetic, epic | fantasy
