classical: {aliases: [classical music, western classical], more: [classically influenced], near: [orchestral, chamber music, modern classical], energy: 0.35, moods: [lush, reflective], about: "Concert hall music, from solo piano to full orchestra."}
early music: {parents: [classical], near: [medieval music, renaissance music], energy: 0.25, moods: [spiritual]}
medieval music: {aliases: [medieval], parents: [early music], near: [gregorian chant, renaissance music], energy: 0.25, moods: [spiritual]}
gregorian chant: {label: Gregorian chant, aliases: [plainchant, plainsong, gregorian], parents: [medieval music, sacred music], near: [choral, renaissance music], energy: 0.08, moods: [meditative, spiritual]}
renaissance music: {label: Renaissance music, aliases: [renaissance, madrigal, madrigals], parents: [early music], near: [choral, baroque], energy: 0.2, moods: [ethereal]}
baroque: {label: Baroque, aliases: [baroque music], parents: [classical], near: [classical period, early music], energy: 0.45, moods: [complex], about: "Interlocking lines, harpsichords and order."}
classical period: {label: Classical period, aliases: [classicism, viennese classical], parents: [classical], near: [baroque, romanticism], energy: 0.45, moods: [playful]}
romanticism: {label: Romanticism, aliases: [romantic classical], parents: [classical], near: [late romantic, impressionism], energy: 0.45, moods: [passionate, lush]}
late romantic: {label: late Romantic, aliases: [post romantic, late romanticism], parents: [romanticism], near: [modernism, symphony], energy: 0.5, moods: [epic]}
impressionism: {aliases: [impressionist], parents: [classical], near: [romanticism, modern classical], energy: 0.22, vocals: none, moods: [dreamy]}
modernism: {aliases: [20th century classical, modernist], parents: [classical], near: [serialism, contemporary classical], energy: 0.5, moods: [complex, tense]}
serialism: {aliases: [twelve tone, atonal], parents: [modernism], near: [contemporary classical, experimental], energy: 0.4, moods: [tense]}
neoclassicism: {parents: [modernism], near: [classical period, ballet], energy: 0.48, moods: [playful]}
contemporary classical: {parents: [classical], near: [minimalism, modernism], energy: 0.35, moods: [complex]}
modern classical: {aliases: [neoclassical, post classical, neo classical piano], parents: [classical], near: [ambient, minimalism, film score], energy: 0.18, vocals: none, moods: [reflective, calm], about: Quiet piano and strings with room to think.}
minimalism: {aliases: [minimalist, minimal music], parents: [classical], near: [post-minimalism, drone], energy: 0.35, vocals: none, moods: [hypnotic]}
post-minimalism: {parents: [classical], near: [minimalism, modern classical], energy: 0.35, vocals: none, moods: [hypnotic]}
holy minimalism: {aliases: [sacred minimalism], parents: [minimalism], near: [choral, minimalism], energy: 0.12, moods: [spiritual]}
orchestral: {aliases: [symphonic, orchestral music], near: [symphony, film score], energy: 0.52, vocals: none, moods: [epic, lush]}
symphony: {aliases: [symphonies], parents: [classical, orchestral], near: [concerto, tone poem], energy: 0.55, vocals: none, moods: [epic]}
concerto: {aliases: [concertos], parents: [classical, orchestral], near: [symphony, chamber music], energy: 0.52, vocals: none, moods: [passionate]}
tone poem: {aliases: [symphonic poem], parents: [classical, orchestral], near: [symphony, romanticism], energy: 0.5, vocals: none, moods: [cinematic]}
ballet: {parents: [classical], near: [orchestral, romanticism], energy: 0.48, vocals: none, moods: [lush]}
chamber music: {parents: [classical], near: [string quartet, classical piano], energy: 0.32, vocals: none, moods: [reflective]}
string quartet: {aliases: [string quartets], parents: [chamber music], near: [classical period, modernism], energy: 0.36, vocals: none, moods: [reflective]}
classical piano: {aliases: [piano sonata, nocturnes], parents: [classical], near: [impressionism, romanticism], energy: 0.26, vocals: none, moods: [reflective]}
classical guitar: {parents: [classical], near: [fingerstyle, flamenco], energy: 0.24, vocals: none, moods: [tender]}
opera: {aliases: [operas, aria, arias, bel canto], more: [operatic], parents: [classical], near: [operetta, art song], energy: 0.55, moods: [passionate, epic], about: Huge voices in love and tragedy.}
operetta: {parents: [opera], near: [show tunes, waltz], energy: 0.55, moods: [playful]}
art song: {aliases: [lieder, lied], parents: [classical], near: [opera, romanticism], energy: 0.25, moods: [tender]}
choral: {aliases: [choral music], near: [sacred music, a cappella], energy: 0.22, moods: [spiritual, ethereal], about: Massed voices in a stone cathedral.}
sacred music: {aliases: [requiem, oratorio, cantata, liturgical], near: [choral, hymns], energy: 0.24, moods: [spiritual]}
classical crossover: {near: [operatic pop, new age], energy: 0.42, moods: [lush]}
waltz: {aliases: [waltzes], near: [polka, operetta], energy: 0.48, vocals: none, moods: [romantic]}
march: {aliases: [marches, marching band], near: [brass band, orchestral], energy: 0.7, vocals: none, moods: [triumphant]}
