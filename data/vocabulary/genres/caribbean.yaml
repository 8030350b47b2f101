reggae: {aliases: [reggae music], more: [reggaeish], near: [dub, ska, dancehall], energy: 0.48, moods: [sunny, groovy], about: "Offbeat guitar, deep bass and easy defiance."}
roots reggae: {parents: [reggae], near: [dub, rocksteady], energy: 0.46, moods: [spiritual, groovy]}
dub: {more: [dubby, dubbier], parents: [reggae], near: [roots reggae, dub techno], energy: 0.42, moods: [hypnotic, psychedelic], about: Bass and drums dissolving in echo.}
dub poetry: {parents: [reggae, spoken word], near: [dub, roots reggae], energy: 0.45, moods: [rebellious]}
lovers rock: {parents: [reggae], near: [rocksteady, smooth soul], energy: 0.38, moods: [romantic]}
reggae fusion: {aliases: [pop reggae, reggae pop], parents: [reggae], near: [dancehall, pop], energy: 0.58, moods: [sunny]}
reggae rock: {parents: [rock], near: [reggae, ska punk, reggae fusion], energy: 0.58, moods: [sunny]}
rocksteady: {near: [ska, reggae], energy: 0.44, moods: [warm], began: 1964, faded: 1972, living: yes}
ska: {near: [rocksteady, 2 tone], energy: 0.76, moods: [playful, danceable], about: Skanking horns and a jumping offbeat.}
jamaican ska: {label: Jamaican ska, aliases: [first wave ska], parents: [ska], near: [rocksteady, mento], energy: 0.7, moods: [sunny, danceable], began: 1958, faded: 1968, living: yes}
2 tone: {label: 2 Tone, aliases: [two tone], parents: [ska], near: [new wave, ska punk], energy: 0.76, moods: [danceable]}
third wave ska: {parents: [ska], near: [ska punk, 2 tone], energy: 0.86, moods: [playful], began: 1982}
dancehall: {aliases: [bashment], near: [reggae, reggaeton, ragga], energy: 0.74, moods: [danceable, confident], about: Jamaican riddims for a sweaty party.}
ragga: {aliases: [raggamuffin], parents: [dancehall], near: [jungle, reggae], energy: 0.78, moods: [energetic]}
mento: {parents: [world], near: [calypso, ska], energy: 0.52, moods: [playful]}
calypso: {parents: [world], near: [soca, mento], energy: 0.6, moods: [sunny, playful]}
soca: {parents: [world], near: [calypso, dancehall], energy: 0.88, moods: [euphoric]}
steelpan: {aliases: [steel band], parents: [world], near: [calypso, soca], energy: 0.6, vocals: none, moods: [sunny]}
zouk: {parents: [world], near: [kompa, kizomba], energy: 0.6, moods: [sensual]}
kompa: {aliases: [compas, konpa], parents: [world], near: [zouk, merengue], energy: 0.6, moods: [groovy]}
punta: {aliases: [garifuna], parents: [world], near: [soca, cumbia], energy: 0.72, moods: [danceable]}
