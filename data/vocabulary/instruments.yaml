piano: {aliases: [pianos, pianist, pianists, keys, grand piano, solo piano, rhodes, electric piano], genres: [modern classical, jazz, piano rock]}
guitar: {aliases: [guitars, guitarist, guitarists], genres: [rock, folk, blues]}
acoustic guitar: {aliases: [acoustic guitars, fingerpicking, fingerpicked, nylon string, spanish guitar, strumming], parents: [guitar], genres: [folk, singer-songwriter, flamenco]}
electric guitar: {aliases: [electric guitars, guitar solo, guitar solos, riffs, guitar riffs, shredding, lead guitar], parents: [guitar], genres: [rock, blues rock, metal]}
slide guitar: {aliases: [pedal steel, steel guitar, lap steel, dobro, bottleneck], parents: [guitar], genres: [delta blues, country, southern rock]}
bass: {aliases: [bassline, basslines, bass guitar, bassist, double bass, upright bass, slap bass], genres: [funk, dub, jazz fusion]}
drums: {aliases: [drum, drummer, drumming, drum solo, drum solos, drum kit], genres: [rock, jazz, funk]}
percussion: {aliases: [percussive, congas, bongos, tabla, hand drums, djembe, steel drums], genres: [afrobeat, salsa, samba]}
synthesizer: {aliases: [synth, synths, synthesizers, synthesiser, synthesisers, synthy, moog, keyboards, keyboard, modular], genres: [synth-pop, synthwave, electronic]}
organ: {aliases: [organs, hammond, pipe organ, church organ, organist], genres: [soul jazz, gospel, baroque]}
violin: {aliases: [violins, fiddle, fiddles, violinist, viola], parents: [strings], genres: [classical, bluegrass, celtic]}
cello: {aliases: [cellos, cellist], parents: [strings], genres: [chamber music, modern classical]}
strings: {aliases: [string section, string arrangements, string ensemble], genres: [chamber music, baroque pop, film score]}
orchestra: {aliases: [orchestras, full orchestra, symphony orchestra, philharmonic], genres: [orchestral, film score]}
harp: {aliases: [harps, harpist], genres: [celtic, classical, spiritual jazz]}
saxophone: {aliases: [sax, saxophones, saxophonist, sax solo, tenor sax, alto sax], genres: [jazz, hard bop, smooth jazz]}
trumpet: {aliases: [trumpets, trumpeter, cornet, flugelhorn], parents: [brass], genres: [jazz, cool jazz, mariachi]}
brass: {aliases: [horns, horn section, trombone, tuba, french horn, brassy], genres: [funk, ska, big band]}
flute: {aliases: [flutes, flautist, flutist, pan flute, tin whistle], genres: [classical, celtic, jazz]}
clarinet: {aliases: [clarinets, clarinetist], genres: [klezmer, swing, classical]}
harmonica: {aliases: [harmonicas, mouth organ, blues harp], genres: [blues, folk]}
accordion: {aliases: [accordions, bandoneon, squeezebox, concertina], genres: [tango, zydeco, norteño]}
banjo: {aliases: [banjos], genres: [bluegrass, old-time]}
mandolin: {aliases: [mandolins], genres: [bluegrass, folk]}
ukulele: {aliases: [uke, ukuleles, ukelele], genres: [hawaiian music, indie pop]}
sitar: {aliases: [sitars], genres: [hindustani classical, raga rock]}
oud: {aliases: [ouds], genres: [arabic classical]}
kora: {aliases: [koras], genres: [mande music]}
vibraphone: {aliases: [vibraphones, marimba, xylophone, mallets, glockenspiel], genres: [cool jazz, exotica]}
bagpipes: {aliases: [bagpipe, uilleann pipes, pipers], genres: [celtic, scottish folk]}
choir: {aliases: [choirs, choral vocals, choir vocals], genres: [choral, gospel]}
turntables: {aliases: [turntable, scratching, scratches, dj scratches], genres: [turntablism, boom bap]}
harpsichord: {aliases: [harpsichords, cembalo], genres: [baroque, baroque pop]}
