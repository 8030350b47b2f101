- name: Johann Sebastian Bach
  aliases: [Bach, J.S. Bach]
  country: DE
  voice: none
  fame: 5
  genres: [classical, baroque]
  moods: [complex, spiritual, reflective]
  sound: interlocking counterpoint of mathematical grace and deep devotion
  kin: [George Frideric Handel, Antonio Vivaldi, Jan Dismas Zelenka, Johann Pachelbel, Jean-Philippe Rameau, Heinrich Ignaz Franz Biber, Henry Purcell]
  tracks: |
    Cello Suite No. 1: Prelude | 1720 | | 2 | warm, reflective
    Air on the G String | 1730 | | 1 | calm, tender
    Goldberg Variations: Aria | 1741 | | 1 | calm, reflective
    Toccata and Fugue in D Minor | | | 4 | dark, epic
    Prelude in C Major | 1722 | The Well-Tempered Clavier | 1 | calm, meditative
    Brandenburg Concerto No. 3 | 1721 | | 4 | energetic, happy
    Jesu, Joy of Man's Desiring | 1723 | | 2 | spiritual, warm | faith | vocal; voice mixed; language de
    Partita No. 2: Chaconne | 1720 | | 3 | passionate, melancholic
    Erbarme dich | 1727 | St Matthew Passion | 1 | sad, spiritual | faith | vocal; voice female; language de; deep
    Actus Tragicus: Sonatina | | | 1 | tender, calm | | deep
- name: Wolfgang Amadeus Mozart
  aliases: [Mozart]
  country: AT
  voice: none
  fame: 5
  genres: [classical, classical period, concerto]
  moods: [playful, happy, tender]
  instruments: [orchestra, piano]
  sound: weightless melody with heartbreak just beneath the sparkle
  kin: [Joseph Haydn, Ludwig van Beethoven, Franz Schubert, Gioachino Rossini, Felix Mendelssohn, Johann Sebastian Bach, George Frideric Handel, Johann Nepomuk Hummel, Joseph Martin Kraus]
  tracks: |
    Eine kleine Nachtmusik | 1787 | | 4 | happy, playful
    Lacrimosa | 1791 | Requiem | 2 | sad, epic | death, faith | vocal; voice mixed; language la; genre choral
    Rondo alla Turca | 1783 | | 4 | playful, energetic
    Symphony No. 40: Molto allegro | 1788 | | 4 | tense, passionate
    Piano Concerto No. 21: Andante | 1785 | | 1 | dreamy, romantic
    Queen of the Night Aria | 1791 | The Magic Flute | 4 | angry, passionate | revenge | vocal; voice female; language de; genre opera
    The Marriage of Figaro: Overture | 1786 | | 5 | happy, energetic
    Clarinet Concerto: Adagio | 1791 | | 1 | calm, tender
    Piano Concerto No. 23: Adagio | 1786 | | 1 | melancholic, tender | | deep
    Masonic Funeral Music | 1785 | | 2 | dark, spiritual | | deep
- name: Ludwig van Beethoven
  aliases: [Beethoven]
  country: DE
  voice: none
  fame: 5
  genres: [classical, classical period, romanticism, symphony]
  moods: [passionate, triumphant, epic]
  instruments: [orchestra, piano]
  sound: stormy struggles hammered out into hard-won triumph
  kin: [Wolfgang Amadeus Mozart, Johannes Brahms, Franz Schubert, Joseph Haydn, Robert Schumann, Felix Mendelssohn, Franz Liszt, Jan Ladislav Dussek, Louise Farrenc]
  tracks: |
    Moonlight Sonata | 1801 | | 1 | melancholic, nocturnal
    Für Elise | 1810 | | 2 | tender, bittersweet
    Symphony No. 5: Allegro con brio | 1808 | | 5 | tense, epic
    Ode to Joy | 1824 | Symphony No. 9 | 5 | triumphant, euphoric | friendship | vocal; voice mixed; language de; genre choral
    Symphony No. 7: Allegretto | 1812 | | 2 | melancholic, epic
    Pathétique Sonata: Adagio cantabile | 1798 | | 1 | tender, calm
    Pastoral Symphony | 1808 | | 3 | sunny, warm | nature
    Emperor Concerto: Adagio | 1809 | | 1 | tender, dreamy
    String Quartet No. 13: Cavatina | 1825 | | 1 | sad, tender | | deep
    Grosse Fuge | 1825 | | 5 | complex, tense | | deep
- name: Frédéric Chopin
  aliases: [Chopin]
  country: PL
  voice: none
  fame: 5
  genres: [classical, romanticism, classical piano]
  moods: [romantic, melancholic, nocturnal]
  instruments: [piano]
  sound: singing piano lines full of moonlight and exile
  kin: [Franz Liszt, Robert Schumann, Claude Debussy, Sergei Rachmaninoff, Franz Schubert, Gabriel Fauré, Federico Mompou, Charles-Valentin Alkan]
  tracks: |
    Nocturne in E-flat Major, Op. 9 No. 2 | 1832 | | 1 | romantic, nocturnal
    Nocturne in C-sharp Minor | 1830 | | 1 | sad, nocturnal
    Prelude in E Minor | 1839 | | 1 | sad, sparse
    Raindrop Prelude | 1839 | | 2 | reflective, melancholic | rain
    Ballade No. 1 | 1835 | | 4 | passionate, epic
    Fantaisie-Impromptu | 1834 | | 4 | passionate, dreamy
    Revolutionary Étude | 1831 | | 5 | angry, passionate
    Heroic Polonaise | 1842 | | 4 | triumphant, confident
    Mazurka in A Minor, Op. 17 No. 4 | 1833 | | 1 | lonely, bittersweet | | deep
    Berceuse | 1844 | | 1 | calm, dreamy | | deep
- name: Claude Debussy
  aliases: [Debussy]
  country: FR
  voice: none
  fame: 5
  genres: [classical, impressionism, classical piano]
  moods: [dreamy, atmospheric, lush]
  instruments: [piano, orchestra]
  sound: shimmering harmonies that move like light on water
  kin: [Maurice Ravel, Erik Satie, Gabriel Fauré, Lili Boulanger, Federico Mompou, Frédéric Chopin, Olivier Messiaen]
  tracks: |
    Clair de lune | 1905 | Suite bergamasque | 1 | dreamy, tender | night
    Arabesque No. 1 | 1891 | | 2 | dreamy, warm
    Rêverie | 1890 | | 1 | dreamy, calm
    Prelude to the Afternoon of a Faun | 1894 | | 2 | sensual, lush
    The Girl with the Flaxen Hair | 1910 | Préludes | 1 | tender, calm
    La Mer | 1905 | | 3 | epic, atmospheric | sea
    The Sunken Cathedral | 1910 | Préludes | 2 | atmospheric, spiritual | sea
    Des pas sur la neige | 1910 | Préludes | 1 | lonely, sparse | winter | deep
    L'isle joyeuse | 1904 | | 4 | euphoric, lush | | deep
- name: Pyotr Ilyich Tchaikovsky
  aliases: [Tchaikovsky]
  country: RU
  voice: none
  fame: 5
  genres: [classical, romantic classical, ballet]
  moods: [passionate, lush, romantic]
  instruments: [orchestra]
  sound: heart-on-sleeve melodies and glittering fairy-tale ballets
  kin: [Sergei Rachmaninoff, Antonín Dvořák, Edvard Grieg, Vasily Kalinnikov, Sergei Prokofiev, Johannes Brahms, Jean Sibelius]
  tracks: |
    Swan Lake: Scene | 1876 | Swan Lake | 3 | melancholic, epic
    Dance of the Sugar Plum Fairy | 1892 | The Nutcracker | 2 | playful, dreamy | christmas
    Waltz of the Flowers | 1892 | The Nutcracker | 3 | lush, happy | christmas
    Piano Concerto No. 1 | 1875 | | 4 | triumphant, passionate
    1812 Overture | 1880 | | 5 | triumphant, epic | war
    Romeo and Juliet Fantasy Overture | 1880 | | 4 | romantic, passionate
    Violin Concerto in D Major | 1878 | | 4 | passionate, uplifting
    October: Autumn Song | 1876 | The Seasons | 1 | melancholic, lonely | autumn | deep
    Hymn of the Cherubim | 1878 | | 1 | spiritual, ethereal | faith | deep; vocal; voice mixed; genre choral
- name: Antonio Vivaldi
  aliases: [Vivaldi]
  country: IT
  voice: none
  fame: 5
  genres: [classical, baroque, concerto]
  moods: [energetic, sunny, passionate]
  instruments: [violin, strings]
  sound: racing Venetian violins that paint weather and birdsong
  kin: [Johann Sebastian Bach, George Frideric Handel, Johann Pachelbel, Jan Dismas Zelenka, Heinrich Ignaz Franz Biber, Jean-Philippe Rameau, Henry Purcell]
  tracks: |
    Spring | 1725 | The Four Seasons | 4 | happy, sunny | spring
    Winter | 1725 | The Four Seasons | 4 | tense, passionate | winter
    Summer: Presto | 1725 | The Four Seasons | 5 | tense, energetic | summer
    Autumn | 1725 | The Four Seasons | 3 | happy, playful | autumn
    Gloria in excelsis Deo | | Gloria | 4 | triumphant, uplifting | faith | vocal; voice mixed; language la; genre choral
    Mandolin Concerto in C Major | 1725 | | 3 | playful, sunny
    Cum dederit | | Nisi Dominus | 1 | hypnotic, melancholic | faith | vocal; language la; deep
    La Follia | 1705 | | 4 | passionate, energetic | | deep
- name: George Frideric Handel
  aliases: [Handel]
  country: DE
  voice: none
  fame: 4
  genres: [classical, baroque]
  moods: [triumphant, uplifting]
  instruments: [orchestra, choir]
  sound: ceremonial splendour and arias of noble sorrow
  kin: [Johann Sebastian Bach, Antonio Vivaldi, Henry Purcell, Jean-Philippe Rameau, Joseph Haydn, Jan Dismas Zelenka, Johann Pachelbel]
  tracks: |
    Hallelujah Chorus | 1741 | Messiah | 4 | triumphant, spiritual | faith, christmas | vocal; voice mixed; language en; genre choral
    Sarabande | | | 2 | dark, epic | | from Barry Lyndon
    Lascia ch'io pianga | 1711 | Rinaldo | 1 | sad, tender | freedom | vocal; voice female; language it; genre opera
    The Arrival of the Queen of Sheba | 1748 | Solomon | 4 | happy, energetic
    Water Music: Alla Hornpipe | 1717 | | 3 | triumphant, sunny
- name: Joseph Haydn
  aliases: [Haydn]
  country: AT
  voice: none
  fame: 4
  genres: [classical, classical period, symphony, string quartet]
  moods: [happy, playful]
  instruments: [orchestra, strings]
  sound: good-humoured symphonies and quartets full of sly jokes
  kin: [Wolfgang Amadeus Mozart, Ludwig van Beethoven, Franz Schubert, George Frideric Handel, Felix Mendelssohn, Gioachino Rossini, Johann Sebastian Bach, Johann Nepomuk Hummel, Joseph Martin Kraus]
  tracks: |
    Surprise Symphony: Andante | 1791 | | 2 | playful, quirky
    Trumpet Concerto: Allegro | 1796 | | 4 | happy, triumphant
    Cello Concerto No. 1 | | | 3 | sunny, warm
    Emperor Quartet: Poco adagio | 1797 | | 1 | calm, warm
    Farewell Symphony | 1772 | | 4 | tense, passionate
- name: Franz Schubert
  aliases: [Schubert]
  country: AT
  voice: none
  fame: 4
  genres: [classical, romanticism, chamber music, art song]
  moods: [bittersweet, tender, melancholic]
  instruments: [piano]
  sound: wandering, songful melodies that slip between major and minor
  kin: [Robert Schumann, Ludwig van Beethoven, Johannes Brahms, Felix Mendelssohn, Wolfgang Amadeus Mozart, Frédéric Chopin, Reynaldo Hahn]
  tracks: |
    Ave Maria | 1825 | | 1 | spiritual, tender | faith | vocal; voice female; language de
    Unfinished Symphony | 1822 | | 3 | dark, passionate
    Piano Trio No. 2: Andante con moto | 1827 | | 2 | melancholic, reflective | | from Barry Lyndon
    Impromptu in G-flat Major | 1827 | | 2 | tender, dreamy
    Erlkönig | 1815 | | 4 | tense, dark | death, storytelling | vocal; voice male; language de
- name: Johannes Brahms
  aliases: [Brahms]
  country: DE
  voice: none
  fame: 4
  genres: [classical, romanticism, symphony, chamber music]
  moods: [passionate, warm, reflective]
  instruments: [orchestra, piano]
  sound: autumnal, thick-woven harmony with passion held in check
  kin: [Robert Schumann, Ludwig van Beethoven, Antonín Dvořák, Franz Schubert, Felix Mendelssohn, Edward Elgar, Gustav Mahler, Vasily Kalinnikov, Louise Farrenc]
  tracks: |
    Hungarian Dance No. 5 | 1869 | | 4 | energetic, passionate
    Lullaby | 1868 | | 1 | calm, tender | children
    Intermezzo in A Major, Op. 118 No. 2 | 1893 | | 1 | tender, nostalgic
    Symphony No. 3: Poco allegretto | 1883 | | 2 | melancholic, lush
    Clarinet Quintet | 1891 | | 2 | bittersweet, reflective | | deep
- name: Robert Schumann
  aliases: [Schumann]
  country: DE
  voice: none
  fame: 4
  genres: [classical, romanticism, classical piano]
  moods: [romantic, dreamy]
  instruments: [piano]
  sound: impulsive piano poems torn between reverie and ardour
  kin: [Johannes Brahms, Franz Schubert, Frédéric Chopin, Felix Mendelssohn, Edvard Grieg, Franz Liszt, Vasily Kalinnikov, Louise Farrenc]
  beyond: [Clara Schumann]
  tracks: |
    Träumerei | 1838 | Kinderszenen | 1 | dreamy, nostalgic
    Of Foreign Lands and Peoples | 1838 | Kinderszenen | 1 | tender, nostalgic
    Piano Concerto in A Minor | 1845 | | 3 | passionate, romantic
    Arabeske | 1839 | | 2 | warm, dreamy
    Piano Quartet: Andante cantabile | 1842 | | 1 | romantic, tender | | deep
- name: Franz Liszt
  aliases: [Liszt]
  country: HU
  voice: none
  fame: 4
  genres: [classical, romanticism, classical piano]
  moods: [passionate, romantic]
  instruments: [piano]
  sound: demonic keyboard showmanship and swooning love dreams
  kin: [Frédéric Chopin, Sergei Rachmaninoff, Robert Schumann, Richard Wagner, Camille Saint-Saëns, Johannes Brahms, Ludwig van Beethoven, Charles-Valentin Alkan]
  tracks: |
    Liebestraum No. 3 | 1850 | | 2 | romantic, dreamy
    La Campanella | 1851 | | 4 | playful, complex
    Hungarian Rhapsody No. 2 | 1847 | | 4 | playful, passionate
    Consolation No. 3 | 1850 | | 1 | calm, tender
    Totentanz | 1849 | | 5 | dark, epic | | deep
- name: Felix Mendelssohn
  aliases: [Mendelssohn]
  country: DE
  voice: none
  fame: 4
  genres: [classical, romantic classical]
  moods: [sunny, romantic]
  instruments: [orchestra, violin]
  sound: fleet, sunlit orchestral postcards and elfin scherzos
  kin: [Robert Schumann, Franz Schubert, Wolfgang Amadeus Mozart, Johannes Brahms, Edvard Grieg, Camille Saint-Saëns, Antonín Dvořák, Vasily Kalinnikov, Louise Farrenc]
  tracks: |
    Wedding March | 1842 | A Midsummer Night's Dream | 4 | triumphant, happy | wedding
    Violin Concerto in E Minor | 1844 | | 4 | passionate, romantic
    The Hebrides | 1830 | | 3 | atmospheric, epic | sea
    Italian Symphony | 1833 | | 4 | sunny, energetic
    Spring Song | 1842 | Songs Without Words | 2 | happy, tender | spring
- name: Antonín Dvořák
  aliases: [Dvořák]
  country: CZ
  voice: none
  fame: 4
  genres: [classical, romanticism, symphony]
  moods: [warm, nostalgic, epic]
  instruments: [orchestra]
  sound: homesick Bohemian melodies and stamping village dances
  kin: [Johannes Brahms, Pyotr Ilyich Tchaikovsky, Edvard Grieg, Florence Price, Jean Sibelius, Vasily Kalinnikov, Felix Mendelssohn]
  tracks: |
    New World Symphony: Largo | 1893 | | 1 | nostalgic, calm
    New World Symphony: Allegro con fuoco | 1893 | | 5 | epic, triumphant
    Cello Concerto in B Minor | 1895 | | 3 | passionate, nostalgic
    Song to the Moon | 1900 | Rusalka | 2 | romantic, dreamy | longing, night | vocal; voice female; language cs; genre opera
    Serenade for Strings | 1875 | | 2 | warm, bittersweet
- name: Edvard Grieg
  aliases: [Grieg]
  country: "NO"
  voice: none
  fame: 4
  genres: [classical, romantic classical]
  moods: [warm, nostalgic]
  instruments: [orchestra, piano]
  sound: fjord-fresh folk melodies, trolls and sunrises
  kin: [Jean Sibelius, Antonín Dvořák, Robert Schumann, Pyotr Ilyich Tchaikovsky, Felix Mendelssohn, Frédéric Chopin, Ralph Vaughan Williams, Vasily Kalinnikov]
  tracks: |
    In the Hall of the Mountain King | 1875 | Peer Gynt | 4 | tense, playful
    Morning Mood | 1875 | Peer Gynt | 2 | calm, hopeful | morning, nature
    Piano Concerto in A Minor | 1868 | | 4 | passionate, epic
    Holberg Suite: Prelude | 1884 | | 4 | uplifting, energetic
    Arietta | 1867 | Lyric Pieces | 1 | tender, calm | | deep
- name: Sergei Rachmaninoff
  aliases: [Rachmaninoff, Rachmaninov]
  country: RU
  voice: none
  fame: 4
  genres: [classical, romanticism, late romantic, concerto, classical piano]
  moods: [passionate, lush, melancholic]
  instruments: [piano, orchestra]
  sound: vast, aching melodies and chords like cathedral bells
  kin: [Pyotr Ilyich Tchaikovsky, Frédéric Chopin, Franz Liszt, Sergei Prokofiev, Vasily Kalinnikov, Jean Sibelius, Edvard Grieg]
  tracks: |
    Piano Concerto No. 2 | 1901 | | 3 | passionate, romantic
    Rhapsody on a Theme of Paganini: Variation 18 | 1934 | | 2 | romantic, lush
    Prelude in C-sharp Minor | 1892 | | 3 | dark, passionate
    Symphony No. 2: Adagio | 1907 | | 2 | romantic, lush
    Isle of the Dead | 1909 | | 2 | dark, hypnotic | death | deep
- name: Gustav Mahler
  aliases: [Mahler]
  country: AT
  voice: none
  fame: 4
  genres: [classical, romanticism, late romantic, symphony]
  moods: [epic, passionate]
  instruments: [orchestra]
  sound: world-sized symphonies of funeral marches and transfiguration
  kin: [Richard Wagner, Dmitri Shostakovich, Jean Sibelius, Johannes Brahms, Samuel Barber, Edward Elgar, Hans Rott, Richard Strauss]
  tracks: |
    Symphony No. 5: Adagietto | 1902 | | 1 | romantic, bittersweet | | from Death in Venice
    Resurrection Symphony: Finale | 1894 | | 4 | epic, spiritual | faith, death | vocal; voice mixed; language de
    Symphony No. 1 | 1888 | | 3 | epic, hopeful
    Symphony No. 9: Adagio | 1909 | | 1 | sad, reflective
    Ich bin der Welt abhanden gekommen | 1901 | Rückert-Lieder | 1 | calm, lonely | | vocal; voice female; language de; deep
- name: Jean Sibelius
  aliases: [Sibelius]
  country: FI
  voice: none
  fame: 4
  genres: [classical, romanticism, late romantic, symphony, tone poem]
  moods: [epic, atmospheric]
  instruments: [orchestra]
  sound: granite brass and icy strings from the northern forests
  kin: [Edvard Grieg, Ralph Vaughan Williams, Pyotr Ilyich Tchaikovsky, Gustav Mahler, Antonín Dvořák, Pēteris Vasks, Vasily Kalinnikov]
  tracks: |
    Finlandia | 1899 | | 4 | triumphant, epic
    Violin Concerto in D Minor | 1905 | | 3 | passionate, dark
    Valse triste | 1903 | | 2 | melancholic, eerie
    Symphony No. 5: Finale | 1919 | | 4 | triumphant, uplifting
    The Swan of Tuonela | 1895 | | 1 | dark, atmospheric
- name: Maurice Ravel
  aliases: [Ravel]
  country: FR
  voice: none
  fame: 4
  genres: [classical, impressionism]
  moods: [lush, dreamy]
  instruments: [piano, orchestra]
  sound: jewelled orchestration made with a watchmaker's precision
  kin: [Claude Debussy, Gabriel Fauré, Erik Satie, Lili Boulanger, Igor Stravinsky, George Gershwin, Federico Mompou]
  tracks: |
    Boléro | 1928 | | 3 | hypnotic, triumphant
    Pavane pour une infante défunte | 1899 | | 1 | tender, nostalgic
    Piano Concerto in G: Adagio assai | 1931 | | 1 | tender, bittersweet
    Une barque sur l'océan | 1905 | Miroirs | 2 | dreamy, lush | sea | from Call Me by Your Name
    Daphnis et Chloé: Lever du jour | 1912 | | 3 | lush, euphoric | morning
- name: Erik Satie
  aliases: [Satie]
  country: FR
  voice: none
  fame: 4
  genres: [classical, impressionism, classical piano]
  moods: [calm, sparse, melancholic]
  instruments: [piano]
  sound: slow, bare piano pieces that wander without arriving
  kin: [Claude Debussy, Federico Mompou, Maurice Ravel, Harold Budd, Gabriel Fauré, Chilly Gonzales, Yann Tiersen]
  tracks: |
    Gymnopédie No. 1 | 1888 | | 1 | calm, melancholic
    Gnossienne No. 1 | 1890 | | 1 | hypnotic, melancholic
    Gymnopédie No. 3 | 1888 | | 1 | calm, sparse
    Je te veux | | | 2 | romantic, playful
    Gnossienne No. 5 | 1889 | | 1 | dreamy, warm | | deep
- name: Gabriel Fauré
  aliases: [Fauré]
  country: FR
  voice: none
  fame: 3
  genres: [classical, romanticism, chamber music, art song]
  moods: [tender, calm]
  sound: consoling, softly lit melodies with elusive harmony
  kin: [Maurice Ravel, Claude Debussy, Reynaldo Hahn, Camille Saint-Saëns, Lili Boulanger, Frédéric Chopin, Gerald Finzi]
  tracks: |
    Pavane | 1887 | | 2 | melancholic, tender
    In Paradisum | 1888 | Requiem | 1 | ethereal, spiritual | death, faith | vocal; voice mixed; language la; genre choral
    Sicilienne | 1893 | | 2 | dreamy, bittersweet
- name: Camille Saint-Saëns
  aliases: [Saint-Saëns]
  country: FR
  voice: none
  fame: 4
  genres: [classical, romantic classical]
  moods: [playful, lush]
  instruments: [orchestra]
  sound: polished French wit, dancing skeletons and musical animals
  kin: [Gabriel Fauré, Georges Bizet, Felix Mendelssohn, Franz Liszt, Maurice Ravel, Pyotr Ilyich Tchaikovsky, Edvard Grieg, Reynaldo Hahn]
  tracks: |
    The Swan | 1886 | The Carnival of the Animals | 1 | tender, calm
    Aquarium | 1886 | The Carnival of the Animals | 1 | dreamy, eerie | sea
    Danse macabre | 1874 | | 4 | eerie, playful | halloween
    Organ Symphony: Finale | 1886 | | 4 | triumphant, epic
    Introduction and Rondo Capriccioso | 1863 | | 4 | passionate, playful
- name: Igor Stravinsky
  aliases: [Stravinsky]
  country: RU
  voice: none
  fame: 4
  genres: [classical, modernism, ballet, neoclassicism]
  moods: [complex, tense]
  instruments: [orchestra]
  sound: savage, lurching rhythms and bright, hard colours
  kin: [Sergei Prokofiev, Dmitri Shostakovich, Maurice Ravel, Olivier Messiaen, György Ligeti, Claude Debussy, Mieczysław Weinberg, Béla Bartók]
  tracks: |
    The Rite of Spring | 1913 | | 5 | aggressive, complex | spring
    The Firebird: Finale | 1910 | | 4 | triumphant, epic
    The Firebird: Infernal Dance | 1910 | | 5 | tense, aggressive
    Petrushka | 1911 | | 4 | playful, complex
    Pulcinella: Sinfonia | 1920 | | 3 | sunny, playful
- name: Dmitri Shostakovich
  aliases: [Shostakovich]
  country: RU
  voice: none
  fame: 4
  genres: [classical, modernism, symphony]
  moods: [tense, dark]
  instruments: [orchestra, strings]
  sound: sardonic marches and private grief under Soviet terror
  kin: [Sergei Prokofiev, Gustav Mahler, Igor Stravinsky, Henryk Górecki, Jean Sibelius, Pyotr Ilyich Tchaikovsky, Pēteris Vasks, Mieczysław Weinberg]
  tracks: |
    Waltz No. 2 | | | 3 | bittersweet, nostalgic | | from Eyes Wide Shut
    Symphony No. 5: Finale | 1937 | | 5 | triumphant, tense
    String Quartet No. 8 | 1960 | | 4 | dark, tense
    Piano Concerto No. 2: Andante | 1957 | | 1 | tender, melancholic
    Symphony No. 10: Allegro | 1953 | | 5 | aggressive, angry
- name: Sergei Prokofiev
  aliases: [Prokofiev]
  country: RU
  voice: none
  fame: 4
  genres: [classical, modernism, ballet, neoclassicism]
  moods: [playful, tense]
  instruments: [orchestra, piano]
  sound: steely motor rhythms and sweet tunes with wrong turns
  kin: [Dmitri Shostakovich, Igor Stravinsky, Sergei Rachmaninoff, Maurice Ravel, Pyotr Ilyich Tchaikovsky, Gustav Holst, John Williams, Mieczysław Weinberg]
  tracks: |
    Dance of the Knights | 1935 | Romeo and Juliet | 4 | dark, epic
    Peter and the Wolf | 1936 | | 3 | playful, sunny | children, storytelling | vocal
    Troika | 1934 | Lieutenant Kijé | 4 | happy, playful | winter
    Piano Concerto No. 3 | 1921 | | 4 | energetic, complex
    Classical Symphony | 1917 | | 4 | playful, happy
- name: Gustav Holst
  aliases: [Holst]
  country: GB
  voice: none
  fame: 3
  genres: [classical, romantic classical]
  moods: [epic, cinematic]
  instruments: [orchestra]
  sound: planetary tone pictures that film composers still borrow
  kin: [Ralph Vaughan Williams, Edward Elgar, John Williams, Jean Sibelius, Gerald Finzi, Igor Stravinsky, Maurice Ravel]
  tracks: |
    Jupiter, the Bringer of Jollity | 1916 | The Planets | 4 | triumphant, uplifting | space
    Mars, the Bringer of War | 1916 | The Planets | 5 | aggressive, epic | war, space
    Venus, the Bringer of Peace | 1916 | The Planets | 1 | calm, ethereal | space
- name: Ralph Vaughan Williams
  aliases: [Vaughan Williams]
  country: GB
  voice: none
  fame: 3
  genres: [classical, romantic classical]
  moods: [lush, calm, nostalgic]
  instruments: [strings, orchestra]
  sound: misty English pastures in glowing modal strings
  kin: [Gerald Finzi, Gustav Holst, Edward Elgar, Jean Sibelius, Samuel Barber, Thomas Tallis, Maurice Ravel]
  tracks: |
    The Lark Ascending | 1914 | | 1 | calm, ethereal | nature
    Fantasia on a Theme by Thomas Tallis | 1910 | | 2 | spiritual, lush
    Fantasia on Greensleeves | 1934 | | 2 | nostalgic, calm
- name: Edward Elgar
  aliases: [Elgar]
  country: GB
  voice: none
  fame: 3
  genres: [classical, romanticism, late romantic]
  moods: [nostalgic, triumphant]
  instruments: [orchestra]
  sound: stately Edwardian grandeur with a private ache
  kin: [Ralph Vaughan Williams, Gustav Holst, Johannes Brahms, Gerald Finzi, Antonín Dvořák, Samuel Barber, Gustav Mahler]
  tracks: |
    Nimrod | 1899 | Enigma Variations | 2 | uplifting, reflective
    Cello Concerto in E Minor | 1919 | | 3 | melancholic, passionate
    Salut d'amour | 1888 | | 2 | romantic, warm
    Pomp and Circumstance March No. 1 | 1901 | | 4 | triumphant, anthemic
- name: George Gershwin
  aliases: [Gershwin]
  country: US
  voice: none
  fame: 4
  genres: [classical, jazz, orchestral]
  moods: [playful, lush]
  instruments: [piano, orchestra]
  sound: bustling Jazz Age Manhattan scored for the concert hall
  kin: [Leonard Bernstein, Maurice Ravel, Duke Ellington, Florence Price, Samuel Barber, Sergei Rachmaninoff, Aaron Copland]
  tracks: |
    Rhapsody in Blue | 1924 | | 4 | playful, triumphant | city
    An American in Paris | 1928 | | 4 | playful, sunny | city
    Summertime | 1935 | Porgy and Bess | 1 | mellow, bittersweet | summer | vocal; voice female; language en; genre opera
    Concerto in F | 1925 | | 4 | energetic, lush
    Lullaby | 1919 | | 1 | calm, tender | | deep
- name: Samuel Barber
  country: US
  voice: none
  fame: 3
  genres: [classical, romantic classical]
  moods: [sad, lush]
  instruments: [strings]
  sound: long-breathed American lyricism that swells into grief
  kin: [Ralph Vaughan Williams, Gustav Mahler, Henryk Górecki, Gerald Finzi, Edward Elgar, Leonard Bernstein, Florence Price]
  tracks: |
    Adagio for Strings | 1936 | | 1 | sad, passionate | | from Platoon
    Violin Concerto | 1939 | | 2 | lush, romantic
    Knoxville: Summer of 1915 | 1947 | | 2 | nostalgic, warm | summer, family | vocal; voice female; language en
- name: Richard Wagner
  aliases: [Wagner]
  country: DE
  voice: none
  fame: 4
  genres: [classical, opera, romantic classical]
  moods: [epic, passionate]
  instruments: [orchestra, brass]
  sound: mythic music dramas on endless waves of brass
  kin: [Gustav Mahler, Franz Liszt, Giuseppe Verdi, Giacomo Puccini, Howard Shore, Gustav Holst, Hans Rott, Richard Strauss]
  tracks: |
    Ride of the Valkyries | 1856 | Die Walküre | 5 | epic, triumphant | | from Apocalypse Now
    Tristan und Isolde: Prelude | 1859 | Tristan und Isolde | 2 | passionate, melancholic
    Liebestod | 1859 | Tristan und Isolde | 3 | passionate, euphoric | love, death | vocal; voice female; language de
    Tannhäuser: Overture | 1845 | Tannhäuser | 3 | epic, triumphant
    Das Rheingold: Prelude | 1854 | Das Rheingold | 2 | hypnotic, atmospheric
- name: Giuseppe Verdi
  aliases: [Verdi]
  country: IT
  language: it
  voice: mixed
  fame: 4
  genres: [classical, opera, romantic classical]
  moods: [passionate, epic]
  instruments: [orchestra, choir]
  sound: red-blooded arias and choruses a nation could sing
  kin: [Giacomo Puccini, Gioachino Rossini, Georges Bizet, Richard Wagner, Andrea Bocelli, Wolfgang Amadeus Mozart, Alfredo Catalani, Luciano Pavarotti]
  tracks: |
    La donna è mobile | 1851 | Rigoletto | 3 | playful, confident | | voice male
    Libiamo ne' lieti calici | 1853 | La traviata | 4 | happy, uplifting | drinking, party
    Va, pensiero | 1842 | Nabucco | 2 | nostalgic, hopeful | home, freedom
    Dies irae | 1874 | Requiem | 5 | epic, aggressive | death, faith | language la; genre choral
    Anvil Chorus | 1853 | Il trovatore | 4 | triumphant, energetic | work
- name: Giacomo Puccini
  aliases: [Puccini]
  country: IT
  language: it
  voice: mixed
  fame: 4
  genres: [classical, opera, romanticism, late romantic]
  moods: [passionate, romantic]
  instruments: [orchestra]
  sound: soaring, tear-jerking arias for doomed lovers
  kin: [Giuseppe Verdi, Georges Bizet, Andrea Bocelli, Gioachino Rossini, Richard Wagner, Sergei Rachmaninoff, Alfredo Catalani, Luciano Pavarotti]
  tracks: |
    Nessun dorma | 1924 | Turandot | 3 | triumphant, passionate | love, night | voice male
    O mio babbino caro | 1918 | Gianni Schicchi | 1 | tender, romantic | love, family | voice female
    Un bel dì, vedremo | 1904 | Madama Butterfly | 2 | passionate, bittersweet | longing | voice female
    E lucevan le stelle | 1900 | Tosca | 2 | sad, passionate | farewell, death | voice male
    O soave fanciulla | 1896 | La bohème | 2 | romantic, lush | love
- name: Georges Bizet
  aliases: [Bizet]
  country: FR
  language: fr
  voice: mixed
  fame: 4
  genres: [classical, opera, romantic classical]
  moods: [passionate, playful]
  instruments: [orchestra]
  sound: sultry Spanish colour and tunes that never leave
  kin: [Giuseppe Verdi, Giacomo Puccini, Camille Saint-Saëns, Gioachino Rossini, Pyotr Ilyich Tchaikovsky, Gabriel Fauré, Joaquín Rodrigo, Reynaldo Hahn]
  tracks: |
    Habanera | 1875 | Carmen | 3 | sensual, playful | love | voice female
    Toreador Song | 1875 | Carmen | 4 | confident, triumphant | | voice male
    Carmen: Prelude | 1875 | Carmen | 5 | energetic, triumphant | | instrumental
    Au fond du temple saint | 1863 | Les pêcheurs de perles | 2 | tender, lush | friendship | voice male
    Farandole | | L'Arlésienne | 4 | energetic, triumphant | | instrumental
- name: Gioachino Rossini
  aliases: [Rossini]
  country: IT
  voice: none
  fame: 4
  genres: [classical, opera]
  moods: [playful, energetic]
  instruments: [orchestra]
  sound: fizzing comic patter and runaway crescendos
  kin: [Wolfgang Amadeus Mozart, Giuseppe Verdi, Georges Bizet, Giacomo Puccini, Joseph Haydn, Felix Mendelssohn, Camille Saint-Saëns]
  tracks: |
    William Tell Overture | 1829 | | 5 | energetic, triumphant
    Largo al factotum | 1816 | The Barber of Seville | 4 | funny, energetic | work | vocal; voice male; language it
    The Barber of Seville: Overture | 1816 | The Barber of Seville | 4 | playful, energetic
    Una voce poco fa | 1816 | The Barber of Seville | 3 | playful, confident | love | vocal; voice female; language it
    The Thieving Magpie: Overture | 1817 | | 4 | playful, triumphant
- name: Andrea Bocelli
  country: IT
  language: it
  voice: male
  fame: 4
  genres: [classical crossover, operatic pop, opera]
  moods: [romantic, lush]
  instruments: [orchestra]
  sound: a tender Tuscan tenor between opera and pop ballad
  kin: [Giacomo Puccini, Giuseppe Verdi, Andrew Lloyd Webber, Ennio Morricone, The Piano Guys, Céline Dion, Alfredo Catalani, Josh Groban]
  tracks: |
    Con te partirò | 1995 | Bocelli | 3 | romantic, epic | farewell, love
    Vivo per lei | 1995 | Bocelli | 3 | passionate, uplifting | music | with Giorgia; voice mixed
    The Prayer | 1999 | Sogno | 2 | spiritual, hopeful | faith | with Celine Dion; voice mixed
    Canto della terra | 1999 | Sogno | 3 | epic, romantic | love
    Fall on Me | 2018 | Sì | 2 | tender, hopeful | family | with Matteo Bocelli
- name: Johann Pachelbel
  aliases: [Pachelbel]
  country: DE
  voice: none
  fame: 3
  genres: [classical, baroque]
  moods: [calm, warm]
  instruments: [strings, organ]
  sound: serene variations circling a patient bass line
  kin: [Johann Sebastian Bach, Antonio Vivaldi, George Frideric Handel, Henry Purcell, Heinrich Ignaz Franz Biber, Marin Marais, Jan Dismas Zelenka]
  tracks: |
    Canon in D | | | 2 | calm, romantic | wedding
    Chaconne in F Minor | | | 2 | melancholic, meditative
    Hexachordum Apollinis | 1699 | | 2 | reflective, calm
- name: Henry Purcell
  aliases: [Purcell]
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [classical, baroque, opera]
  moods: [melancholic, passionate]
  instruments: [strings]
  sound: noble English laments that ache over descending basses
  kin: [George Frideric Handel, John Dowland, Claudio Monteverdi, Jean-Philippe Rameau, Barbara Strozzi, Johann Sebastian Bach, Thomas Tallis]
  tracks: |
    Dido's Lament | 1689 | Dido and Aeneas | 1 | sad, tender | death, farewell | voice female
    The Cold Song | 1691 | King Arthur | 2 | eerie, tense | winter
    Abdelazer: Rondeau | 1695 | | 3 | confident, triumphant | | instrumental
- name: Claudio Monteverdi
  aliases: [Monteverdi]
  country: IT
  language: it
  voice: mixed
  fame: 3
  genres: [classical, early music, baroque, opera, renaissance music]
  moods: [passionate, spiritual]
  instruments: [choir]
  sound: madrigals and early operas of startling human feeling
  kin: [Barbara Strozzi, Carlo Gesualdo, Henry Purcell, John Dowland, Thomas Tallis, Antonio Vivaldi, Heinrich Ignaz Franz Biber]
  tracks: |
    Lamento della ninfa | 1638 | | 2 | sad, hypnotic | heartbreak
    L'Orfeo: Toccata | 1607 | | 4 | triumphant, energetic | | instrumental
    Zefiro torna | 1632 | | 3 | sunny, playful | spring
- name: Thomas Tallis
  aliases: [Tallis]
  country: GB
  language: la
  voice: mixed
  fame: 3
  genres: [classical, early music, renaissance music, choral, sacred music]
  moods: [spiritual, ethereal]
  instruments: [choir]
  sound: serene Tudor polyphony rising like cathedral vaulting
  kin: [Hildegard von Bingen, Carlo Gesualdo, Arvo Pärt, Claudio Monteverdi, John Dowland, Eric Whitacre, William Byrd]
  tracks: |
    Spem in alium | 1570 | | 2 | ethereal, epic | faith
    If Ye Love Me | 1565 | | 1 | calm, spiritual | faith | language en
    O nata lux | 1575 | | 1 | spiritual, calm | faith
- name: Hildegard von Bingen
  aliases: [Hildegard of Bingen]
  country: DE
  language: la
  voice: female
  fame: 2
  genres: [classical, early music, medieval music, choral, sacred music, gregorian chant]
  moods: [spiritual, ethereal]
  instruments: [choir]
  sound: soaring single-line chants from a twelfth-century visionary
  kin: [Thomas Tallis, Arvo Pärt, Julianna Barwick, Carlo Gesualdo, Kali Malone, Claudio Monteverdi, Loreena McKennitt]
  tracks: |
    O virtus Sapientiae | | | 1 | spiritual, meditative | faith
    O vis aeternitatis | | | 1 | ethereal, meditative | faith
    Columba aspexit | | | 1 | ethereal, spiritual | faith
- name: John Dowland
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [classical, early music, renaissance music, art song]
  moods: [melancholic, tender]
  sound: exquisitely miserable Elizabethan songs for voice and lute
  kin: [Henry Purcell, Thomas Tallis, Marin Marais, Claudio Monteverdi, Barbara Strozzi, Francisco Tárrega, Carlo Gesualdo]
  tracks: |
    Flow, My Tears | 1600 | | 1 | sad, sparse | grief
    Come Again | 1597 | | 2 | tender, romantic | longing
    Lachrimae Antiquae | 1604 | | 1 | melancholic, meditative | | instrumental
- name: Jean-Philippe Rameau
  aliases: [Rameau]
  country: FR
  voice: none
  fame: 2
  genres: [classical, baroque, opera]
  moods: [playful, lush]
  instruments: [harpsichord, orchestra]
  sound: stamping dances and daring harmony from Versailles
  kin: [Marin Marais, George Frideric Handel, Henry Purcell, Johann Sebastian Bach, Antonio Vivaldi, Jan Dismas Zelenka]
  beyond: [François Couperin]
  tracks: |
    Les Sauvages | | | 4 | danceable, confident
    Entrée de Polymnie | 1763 | Les Boréades | 1 | tender, calm
    Le Rappel des oiseaux | 1724 | | 3 | playful, complex | nature
- name: Marin Marais
  country: FR
  voice: none
  fame: 2
  genres: [classical, baroque, early music]
  moods: [melancholic, reflective]
  instruments: [strings]
  sound: grave, grainy viola da gamba meditations
  kin: [Jean-Philippe Rameau, Heinrich Ignaz Franz Biber, John Dowland, Henry Purcell, Johann Sebastian Bach, Johann Pachelbel, Barbara Strozzi]
  tracks: |
    Sonnerie de Sainte-Geneviève | 1723 | | 3 | hypnotic, passionate | | from Tous les matins du monde
    La Rêveuse | 1717 | | 1 | melancholic, dreamy
    Les Folies d'Espagne | 1701 | | 3 | passionate, complex
- name: Barbara Strozzi
  country: IT
  language: it
  voice: female
  fame: 1
  genres: [classical, baroque, early music]
  moods: [passionate, melancholic]
  sound: florid Venetian laments that twist and sob with desire
  kin: [Claudio Monteverdi, Henry Purcell, Carlo Gesualdo, John Dowland, Marin Marais, Antonio Vivaldi, George Frideric Handel]
  tracks: |
    Che si può fare | 1664 | | 1 | melancholic, hypnotic | heartbreak
    Lagrime mie | 1659 | | 2 | sad, passionate | heartbreak
    L'Eraclito amoroso | 1651 | | 1 | sad, tender | heartbreak
- name: Heinrich Ignaz Franz Biber
  country: AT
  voice: none
  fame: 1
  genres: [classical, baroque, early music]
  moods: [spiritual, passionate]
  instruments: [violin]
  sound: mystical sonatas for a wildly retuned violin
  kin: [Johann Sebastian Bach, Jan Dismas Zelenka, Marin Marais, Johann Pachelbel, Antonio Vivaldi, Claudio Monteverdi, Henry Purcell]
  tracks: |
    Passacaglia | 1676 | Rosary Sonatas | 2 | meditative, lonely
    The Annunciation | 1676 | Rosary Sonatas | 2 | spiritual, passionate
    Battalia | 1673 | | 4 | quirky, energetic | war
- name: Jan Dismas Zelenka
  country: CZ
  language: la
  voice: mixed
  fame: 1
  genres: [classical, baroque, choral, sacred music]
  moods: [spiritual, complex]
  instruments: [choir, orchestra]
  sound: sacred music with jolting rhythms and eccentric harmony
  kin: [Johann Sebastian Bach, Heinrich Ignaz Franz Biber, Antonio Vivaldi, George Frideric Handel, Jean-Philippe Rameau, Johann Pachelbel, Henry Purcell]
  tracks: |
    Miserere in C Minor | 1738 | | 3 | tense, spiritual | faith
    Missa Votiva | 1739 | | 4 | energetic, spiritual | faith
    Hipocondrie | 1723 | | 3 | quirky, complex | | instrumental
- name: Carlo Gesualdo
  country: IT
  language: it
  voice: mixed
  fame: 2
  genres: [classical, early music, renaissance music, choral, sacred music]
  moods: [dark, eerie]
  instruments: [choir]
  sound: guilt-racked madrigals with harmony centuries too early
  kin: [Claudio Monteverdi, Thomas Tallis, Barbara Strozzi, John Dowland, György Ligeti, Hildegard von Bingen, Arvo Pärt]
  tracks: |
    Moro, lasso, al mio duolo | 1611 | | 1 | dark, eerie | death
    Tristis est anima mea | 1611 | Tenebrae Responsoria | 1 | sad, spiritual | faith | language la
    O vos omnes | | | 1 | sad, spiritual | faith | language la
- name: Lili Boulanger
  country: FR
  voice: none
  fame: 2
  genres: [classical, impressionism]
  moods: [lush, melancholic]
  sound: luminous, grief-shadowed music from a life ended at 24
  kin: [Claude Debussy, Gabriel Fauré, Maurice Ravel, Olivier Messiaen, Reynaldo Hahn, Federico Mompou, Florence Price]
  tracks: |
    D'un matin de printemps | 1918 | | 3 | playful, lush | spring, morning
    Nocturne | 1911 | | 1 | tender, nocturnal
    D'un soir triste | 1918 | | 2 | dark, sad
- name: Federico Mompou
  aliases: [Frederic Mompou]
  country: ES
  voice: none
  fame: 2
  genres: [classical, impressionism, classical piano]
  moods: [sparse, calm]
  instruments: [piano]
  sound: bell-like Catalan miniatures on the edge of silence
  kin: [Erik Satie, Claude Debussy, Valentin Silvestrov, Maurice Ravel, Hans Otte, Gabriel Fauré, Arvo Pärt]
  tracks: |
    Música callada: Angelico | 1959 | | 1 | sparse, meditative
    Canción y danza No. 6 | | | 2 | melancholic, tender
    Impresiones íntimas: Secreto | | | 1 | tender, calm
- name: Florence Price
  country: US
  voice: none
  fame: 2
  genres: [classical, romantic classical]
  moods: [warm, lush]
  instruments: [orchestra]
  sound: spirituals and juba dances woven into romantic symphonies
  kin: [Antonín Dvořák, George Gershwin, Samuel Barber, Ralph Vaughan Williams, Lili Boulanger, Vasily Kalinnikov]
  beyond: [William Grant Still]
  tracks: |
    Adoration | 1951 | | 1 | tender, spiritual
    Symphony No. 1: Juba Dance | 1932 | | 4 | happy, playful
    Piano Concerto in One Movement | 1934 | | 3 | lush, passionate
- name: Gerald Finzi
  country: GB
  voice: none
  fame: 2
  genres: [classical, romanticism, art song]
  moods: [tender, nostalgic]
  instruments: [strings]
  sound: gentle English elegies aware that time is short
  kin: [Ralph Vaughan Williams, Edward Elgar, Gustav Holst, Samuel Barber, Gabriel Fauré, Pēteris Vasks, Reynaldo Hahn]
  tracks: |
    Eclogue | | | 1 | tender, reflective
    Clarinet Concerto | 1949 | | 2 | warm, bittersweet
    Romance for String Orchestra | 1928 | | 1 | lush, nostalgic
- name: Reynaldo Hahn
  country: FR
  language: fr
  voice: mixed
  fame: 1
  genres: [classical, romantic classical, art song]
  moods: [tender, romantic]
  instruments: [piano]
  sound: perfumed salon songs from Proust's Paris
  kin: [Gabriel Fauré, Claude Debussy, Lili Boulanger, Erik Satie, Camille Saint-Saëns, Franz Schubert, Maurice Ravel]
  tracks: |
    À Chloris | | | 1 | tender, romantic | love
    L'heure exquise | | Chansons grises | 1 | dreamy, calm | love, night
    Si mes vers avaient des ailes | 1888 | | 1 | tender, romantic | love
- name: Vasily Kalinnikov
  country: RU
  voice: none
  fame: 1
  genres: [classical, romanticism, symphony]
  moods: [lush, uplifting]
  instruments: [orchestra]
  sound: open-hearted Russian symphonies overflowing with folk-like tunes
  kin: [Pyotr Ilyich Tchaikovsky, Sergei Rachmaninoff, Antonín Dvořák, Jean Sibelius, Edvard Grieg, Florence Price]
  beyond: [Alexander Borodin]
  tracks: |
    Symphony No. 1 in G Minor | 1895 | | 3 | lush, uplifting
    Symphony No. 2 in A Major | 1897 | | 3 | warm, triumphant
    The Cedar and the Palm | 1898 | | 2 | lush, melancholic
- name: Jan Ladislav Dussek
  aliases: [Dussek]
  country: CZ
  voice: none
  fame: 1
  genres: [classical, classical period, classical piano]
  moods: [passionate, reflective]
  sound: stormy, singing piano sonatas that foresaw Romanticism
  kin: [Ludwig van Beethoven, Franz Schubert, Joseph Haydn, Wolfgang Amadeus Mozart, Johann Nepomuk Hummel]
  tracks: |
    Piano Sonata in F-Sharp Minor, Op. 61 "Élégie harmonique" | 1807 | | 3 | melancholic,passionate
    Piano Sonata in E-Flat Major, Op. 44 "The Farewell" | 1800 | | 3 | reflective,passionate
- name: Johann Nepomuk Hummel
  aliases: [Hummel]
  country: AT
  voice: none
  fame: 2
  genres: [classical, classical period, concerto]
  moods: [playful, lush]
  sound: glittering concertos halfway between Mozart and Chopin
  kin: [Wolfgang Amadeus Mozart, Ludwig van Beethoven, Joseph Haydn, Frédéric Chopin, Felix Mendelssohn, Jan Ladislav Dussek]
  tracks: |
    Trumpet Concerto in E Major | 1803 | | 4 | triumphant,playful
    Piano Concerto No. 2 in A Minor, Op. 85 | 1816 | | 3 | passionate,lush
    Piano Concerto No. 3 in B Minor, Op. 89 | 1819 | | 3 | passionate,melancholic
- name: Joseph Martin Kraus
  country: SE
  voice: none
  fame: 1
  genres: [classical, classical period, symphony]
  moods: [tense, passionate]
  sound: storm-and-stress symphonies for the Swedish court
  kin: [Joseph Haydn, Wolfgang Amadeus Mozart, Ludwig van Beethoven, Jan Ladislav Dussek, Johann Nepomuk Hummel]
  tracks: |
    Symphony in C Minor, VB 142 | 1783 | | 4 | tense,passionate
    Symphonie funèbre in C Minor, VB 148 | 1792 | | 1 | sad,dark
- name: Louise Farrenc
  country: FR
  voice: none
  fame: 2
  genres: [classical, romanticism, symphony, chamber music]
  moods: [passionate, warm]
  sound: taut, fiery symphonies and graceful wind writing
  kin: [Felix Mendelssohn, Robert Schumann, Ludwig van Beethoven, Franz Schubert, Johannes Brahms]
  tracks: |
    Symphony No. 3 in G Minor, Op. 36 | 1847 | | 4 | passionate,energetic
    Nonet in E-Flat Major, Op. 38 | 1849 | | 3 | warm,playful
- name: Charles-Valentin Alkan
  aliases: [Alkan]
  country: FR
  voice: none
  fame: 2
  genres: [classical, romanticism, classical piano]
  moods: [complex, passionate]
  sound: eccentric piano writing of monstrous difficulty
  kin: [Franz Liszt, Frédéric Chopin, Sergei Rachmaninoff, Robert Schumann, Ludwig van Beethoven]
  tracks: |
    Le festin d'Ésope, Op. 39 No. 12 | 1857 | | 4 | playful,complex
    Le chemin de fer, Op. 27 | 1844 | | 5 | energetic,complex
    La chanson de la folle au bord de la mer, Op. 31 No. 8 | 1847 | | 1 | eerie,lonely
- name: Hans Rott
  country: AT
  voice: none
  fame: 1
  genres: [classical, late romantic, symphony]
  moods: [epic, lush]
  sound: one vast, brass-crowned symphony that Mahler remembered
  kin: [Gustav Mahler, Richard Wagner, Richard Strauss, Johannes Brahms, Jean Sibelius]
  tracks: |
    Symphony No. 1 in E Major | 1880 | | 3 | epic,triumphant
    Pastorales Vorspiel | 1880 | | 2 | calm,lush
- name: Mieczysław Weinberg
  country: PL
  voice: none
  fame: 2
  genres: [classical, modernism, chamber music]
  moods: [melancholic, tense]
  sound: grieving, klezmer-tinged Soviet symphonies and quartets
  kin: [Dmitri Shostakovich, Sergei Prokofiev, Gustav Mahler, Igor Stravinsky, Henryk Górecki]
  tracks: |
    Cello Concerto in C Minor, Op. 43 | 1948 | | 2 | melancholic,passionate
    Piano Quintet, Op. 18 | 1944 | | 3 | tense,dark
    Rhapsody on Moldavian Themes, Op. 47 No. 1 | 1949 | | 4 | passionate,energetic
- name: Alfredo Catalani
  aliases: [Catalani]
  country: IT
  language: it
  voice: mixed
  fame: 2
  genres: [classical, opera, romanticism]
  moods: [melancholic, lush]
  sound: wistful, mist-veiled Italian opera
  kin: [Giacomo Puccini, Giuseppe Verdi, Georges Bizet, Richard Wagner, Gioachino Rossini]
  tracks: |
    La Wally: Ebben? Ne andrò lontana | 1892 | | 2 | melancholic,passionate | farewell | from Diva; voice female
    Loreley: Danza delle ondine | 1890 | | 2 | dreamy,lush | | instrumental
- name: Richard Strauss
  country: DE
  voice: none
  fame: 3
  genres: [classical, late romantic, tone poem]
  moods: [epic, lush]
  sound: swaggering tone poems for enormous orchestras
  kin: [Gustav Mahler, Richard Wagner, Franz Liszt, Jean Sibelius, Hans Rott]
  tracks: |
    Also sprach Zarathustra, Op. 30 | 1896 | | 4 | epic,triumphant | | from 2001: A Space Odyssey
    Four Last Songs: Im Abendrot | 1948 | | 1 | lush,bittersweet | death,farewell | vocal; voice female; language de
    Metamorphosen | 1945 | | 2 | sad,lush
- name: Johann Strauss II
  country: AT
  voice: none
  fame: 3
  genres: [classical, waltz, romanticism, operetta]
  moods: [happy, lush]
  sound: whirling Viennese waltzes and champagne polkas
  kin: [Pyotr Ilyich Tchaikovsky, Johannes Brahms, Gioachino Rossini, Georges Bizet, Franz Schubert]
  tracks: |
    The Blue Danube, Op. 314 | 1866 | | 3 | lush,happy | | from 2001: A Space Odyssey
    Tritsch-Tratsch-Polka, Op. 214 | 1858 | | 5 | playful,energetic
    Die Fledermaus: Overture | 1874 | | 4 | playful,happy
- name: Béla Bartók
  aliases: [Bartók]
  country: HU
  voice: none
  fame: 3
  genres: [classical, modernism]
  moods: [tense, complex]
  sound: village dance rhythms and eerie night music
  kin: [Igor Stravinsky, Sergei Prokofiev, György Ligeti, Dmitri Shostakovich, Mieczysław Weinberg]
  tracks: |
    Romanian Folk Dances, Sz. 56 | 1915 | | 3 | playful,energetic
    Concerto for Orchestra, Sz. 116 | 1943 | | 4 | complex,triumphant
    Music for Strings, Percussion and Celesta, Sz. 106 | 1936 | | 2 | eerie,tense | | from The Shining
- name: Modest Mussorgsky
  aliases: [Mussorgsky]
  country: RU
  voice: none
  fame: 3
  genres: [classical, romanticism, tone poem]
  moods: [epic, dark]
  sound: rough-hewn Russian pictures of witches and great gates
  kin: [Nikolai Rimsky-Korsakov, Pyotr Ilyich Tchaikovsky, Igor Stravinsky, Sergei Prokofiev, Vasily Kalinnikov]
  tracks: |
    Night on Bald Mountain | 1867 | | 5 | dark,tense | halloween | from Fantasia
    Pictures at an Exhibition: The Great Gate of Kiev | 1874 | | 4 | triumphant,epic
    Pictures at an Exhibition: The Old Castle | 1874 | | 1 | melancholic,eerie
- name: Nikolai Rimsky-Korsakov
  aliases: [Rimsky-Korsakov]
  country: RU
  voice: none
  fame: 3
  genres: [classical, romanticism, orchestral, tone poem]
  moods: [lush, epic]
  sound: fairy tales in jewel-bright orchestration
  kin: [Modest Mussorgsky, Pyotr Ilyich Tchaikovsky, Maurice Ravel, Igor Stravinsky, Vasily Kalinnikov]
  tracks: |
    Flight of the Bumblebee | 1900 | | 5 | energetic,playful
    Scheherazade, Op. 35 | 1888 | | 3 | lush,epic
    Capriccio espagnol, Op. 34 | 1887 | | 4 | happy,energetic
- name: Luciano Pavarotti
  aliases: [Pavarotti]
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [classical, opera, classical crossover, canzone napoletana]
  moods: [passionate, triumphant]
  sound: a sunlit tenor with ringing high Cs
  kin: [Andrea Bocelli, Giacomo Puccini, Giuseppe Verdi, Gioachino Rossini, Alfredo Catalani]
  tracks: |
    Nessun dorma | 1924 | | 3 | triumphant,passionate | love,night
    'O sole mio | | | 3 | sunny,passionate | love
    Caruso | | | 2 | passionate,melancholic | love,sea
- name: Heitor Villa-Lobos
  country: BR
  voice: none
  fame: 3
  genres: [classical, modernism, classical guitar]
  moods: [lush, melancholic]
  sound: Bach's counterpoint steeped in Rio street serenades
  kin: [Agustín Barrios, Joaquín Rodrigo, Francisco Tárrega, Astor Piazzolla, Antônio Carlos Jobim, Claude Debussy]
  tracks: |
    Bachianas Brasileiras No. 5: Ária | 1938 | | 1 | melancholic | | vocal; voice female; language pt
    Prelude No. 1 in E Minor | 1940 | | 2 | passionate
    Chôros No. 1 | 1920 | | 3 | playful
- name: Aaron Copland
  country: US
  voice: none
  fame: 4
  genres: [classical, orchestral, ballet]
  moods: [hopeful, triumphant]
  sound: wide-open chords that sound like the prairie
  kin: [Samuel Barber, Leonard Bernstein, George Gershwin, Ralph Vaughan Williams, Florence Price, John Williams]
  tracks: |
    Fanfare for the Common Man | 1942 | | 3 | triumphant
    Appalachian Spring | 1944 | | 2 | hopeful | spring
    Rodeo: Hoe-Down | 1942 | | 5 | playful
- name: Arnold Schoenberg
  country: AT
  voice: none
  fame: 3
  genres: [classical, modernism, serialism]
  moods: [tense, complex]
  sound: overripe Romanticism breaking into twelve-note rows
  kin: [Anton Webern, Gustav Mahler, Béla Bartók, György Ligeti, Igor Stravinsky, Richard Strauss]
  tracks: |
    Verklärte Nacht, Op. 4 | 1899 | | 2 | passionate | night
    Pierrot lunaire, Op. 21 | 1912 | | 3 | eerie | | vocal; voice female; language de
    Suite for Piano, Op. 25 | 1923 | | 3 | complex
- name: Anton Webern
  country: AT
  voice: none
  fame: 2
  genres: [classical, modernism, serialism]
  moods: [sparse, complex]
  sound: tiny crystalline pieces made mostly of silence
  kin: [Arnold Schoenberg, György Ligeti, Olivier Messiaen, Béla Bartók, Igor Stravinsky, Gustav Mahler]
  tracks: |
    Langsamer Satz | 1905 | | 1 | romantic
    Symphony, Op. 21 | 1928 | | 1 | sparse
    Passacaglia, Op. 1 | 1908 | | 3 | tense
- name: Giovanni Pierluigi da Palestrina
  aliases: [Palestrina]
  country: IT
  language: la
  voice: mixed
  fame: 3
  genres: [classical, choral, renaissance music, sacred music]
  moods: [spiritual, calm]
  sound: seamless, serene polyphony for Roman chapels
  kin: [Thomas Tallis, William Byrd, Carlo Gesualdo, Claudio Monteverdi, Hildegard von Bingen, Arvo Pärt]
  tracks: |
    Missa Papae Marcelli: Kyrie | 1562 | | 1 | spiritual | faith
    Sicut cervus | | | 1 | calm | faith
- name: William Byrd
  country: GB
  language: la
  voice: mixed
  fame: 2
  genres: [classical, choral, renaissance music, sacred music]
  moods: [spiritual, reflective]
  sound: intimate polyphony for England's hidden Catholics
  kin: [Thomas Tallis, Giovanni Pierluigi da Palestrina, John Dowland, Henry Purcell, Carlo Gesualdo, Claudio Monteverdi]
  tracks: |
    Ave verum corpus | 1605 | | 1 | spiritual | faith
    Mass for Four Voices: Agnus Dei | | | 1 | melancholic | faith
    Ne irascaris, Domine | 1589 | | 1 | sad | faith
- name: The Benedictine Monks of Santo Domingo de Silos
  country: ES
  language: la
  voice: male
  fame: 3
  genres: [classical, gregorian chant, medieval music, sacred music]
  moods: [meditative, spiritual]
  sound: unaccompanied plainsong in a stone cloister
  kin: [Hildegard von Bingen, Giovanni Pierluigi da Palestrina, Thomas Tallis, William Byrd, Arvo Pärt, Enigma]
  tracks: |
    Puer natus est nobis | | Chant | 1 | meditative | faith
    Media vita in morte sumus | | Chant | 1 | spiritual | death
    Spiritus Domini | | Chant | 1 | meditative | faith
- name: John Philip Sousa
  country: US
  voice: none
  fame: 3
  genres: [classical, march]
  moods: [triumphant, energetic]
  sound: strutting parade marches topped with piccolo
  kin: [Johann Strauss II, Edward Elgar, Aaron Copland, Gioachino Rossini, Scott Joplin, Gustav Holst]
  tracks: |
    The Stars and Stripes Forever | 1896 | | 4 | triumphant
    The Washington Post | 1889 | | 4 | confident
    The Liberty Bell | 1893 | | 4 | playful
