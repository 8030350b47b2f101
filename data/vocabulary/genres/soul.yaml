r&b: {label: R&B, aliases: [rnb, r and b], more: [rnbish], near: [soul, contemporary r&b, neo soul], energy: 0.5, moods: [smooth, sensual], about: "Smooth voices, slow grooves and matters of the heart."}
rhythm and blues: {aliases: [classic r&b, early r&b], parents: [r&b], near: [jump blues, rock and roll, soul], energy: 0.65, moods: [groovy], began: 1940, faded: 1966, living: yes}
contemporary r&b: {label: contemporary R&B, aliases: [urban contemporary, modern r&b], parents: [r&b], near: [alternative r&b, hip hop soul], energy: 0.55, moods: [smooth, sensual], began: 1980}
alternative r&b: {label: alternative R&B, aliases: [alt r&b, indie r&b, alt rnb], parents: [r&b], near: [neo soul, trap soul], energy: 0.42, moods: [nocturnal, sensual], began: 2005, about: "Hazy, confessional slow jams for three in the morning."}
trap soul: {parents: [contemporary r&b], near: [alternative r&b, melodic rap], energy: 0.45, moods: [nocturnal]}
hip hop soul: {parents: [contemporary r&b], near: [new jack swing, neo soul], energy: 0.58, moods: [groovy]}
new jack swing: {parents: [contemporary r&b], near: [hip hop soul, dance-pop], energy: 0.75, moods: [danceable], began: 1985, faded: 1996}
quiet storm: {aliases: [slow jams, slow jam], parents: [r&b], near: [smooth soul, smooth jazz], energy: 0.3, moods: [romantic, smooth]}
soul: {aliases: [soul music, classic soul], more: [soulful, soulier], near: [r&b, funk, gospel], energy: 0.55, moods: [passionate, warm], about: Gospel-raised voices singing of love and struggle.}
neo soul: {aliases: [nu soul], parents: [soul, r&b], near: [alternative r&b, jazz rap], energy: 0.42, moods: [smooth, warm], began: 1990, about: "Warm keys, loose drums and unhurried voices."}
motown: {label: Motown, aliases: [motown sound, tamla], parents: [soul], near: [northern soul, girl group], energy: 0.68, moods: [happy, groovy], began: 1959, faded: 1985, about: "Tambourines, handclaps and perfect sixties singles."}
northern soul: {parents: [soul], near: [motown, mod], energy: 0.78, moods: [danceable, uplifting], began: 1960, faded: 1978}
southern soul: {label: Southern soul, aliases: [stax], parents: [soul], near: [deep soul, soul blues], energy: 0.55, moods: [passionate, raw]}
deep soul: {parents: [soul], near: [southern soul, gospel], energy: 0.42, moods: [passionate]}
philly soul: {label: Philly soul, aliases: [philadelphia soul], parents: [soul], near: [disco, smooth soul], energy: 0.55, moods: [lush, romantic], began: 1965, faded: 1984}
chicago soul: {label: Chicago soul, parents: [soul], near: [motown, smooth soul], energy: 0.55, moods: [warm]}
smooth soul: {parents: [soul], near: [quiet storm, philly soul], energy: 0.4, moods: [smooth, romantic]}
psychedelic soul: {parents: [soul, psychedelia], near: [funk, p-funk], energy: 0.58, moods: [psychedelic, groovy]}
progressive soul: {parents: [soul], near: [psychedelic soul, funk], energy: 0.55, moods: [lush]}
blue-eyed soul: {parents: [soul], near: [pop soul, yacht rock], energy: 0.55, moods: [smooth]}
pop soul: {parents: [soul, pop], near: [motown, blue-eyed soul], energy: 0.55, moods: [warm]}
retro soul: {aliases: [soul revival], parents: [soul], near: [southern soul, deep funk], energy: 0.55, moods: [warm, nostalgic], began: 1995}
country soul: {parents: [soul], near: [southern soul, americana], energy: 0.42, moods: [warm]}
doo-wop: {parents: [rhythm and blues], near: [girl group, rock and roll], energy: 0.45, moods: [romantic, nostalgic], began: 1945, faded: 1966}
new orleans r&b: {label: New Orleans R&B, parents: [rhythm and blues], near: [funk, boogie-woogie], energy: 0.62, moods: [groovy, playful], began: 1947, faded: 1975}
funk: {more: [funky, funkier], near: [soul, disco, jazz-funk], energy: 0.75, moods: [groovy, danceable], about: "Tight bass, scratchy guitar and horns on the one."}
p-funk: {label: P-funk, parents: [funk], near: [psychedelic soul, g-funk], energy: 0.72, moods: [groovy, quirky]}
deep funk: {parents: [funk], near: [retro soul, afro-funk], energy: 0.75, moods: [groovy, raw]}
synth-funk: {aliases: [electro funk], parents: [funk], near: [boogie, minneapolis sound], energy: 0.7, moods: [groovy]}
minneapolis sound: {label: Minneapolis sound, parents: [funk], near: [synth-funk, new wave], energy: 0.75, moods: [sensual, danceable]}
go-go: {parents: [funk], near: [old school hip hop, p-funk], energy: 0.78, moods: [groovy]}
boogie: {parents: [post-disco], near: [post-disco, synth-funk], energy: 0.7, moods: [groovy]}
disco: {more: [discoey], parents: [dance], near: [funk, nu-disco, philly soul], energy: 0.78, moods: [danceable, euphoric], began: 1970, faded: 1983, living: yes, about: "Mirror balls, strings and four on the floor."}
post-disco: {parents: [dance], near: [boogie, dance-pop], energy: 0.72, moods: [danceable]}
gospel: {aliases: [black gospel], more: [gospelly], parents: [christian], near: [soul, spirituals], energy: 0.6, moods: [spiritual, uplifting], about: "Choirs, organs and joyful testimony."}
traditional gospel: {parents: [gospel], near: [spirituals, gospel blues], energy: 0.55, moods: [spiritual, passionate]}
contemporary gospel: {aliases: [urban gospel], parents: [gospel], near: [contemporary r&b, worship], energy: 0.6, moods: [uplifting]}
southern gospel: {label: Southern gospel, aliases: [country gospel], parents: [gospel], near: [bluegrass, hymns], energy: 0.45, moods: [spiritual]}
spirituals: {parents: [christian], near: [gospel, traditional folk], energy: 0.3, moods: [spiritual]}
memphis soul: {label: Memphis soul, parents: [southern soul], near: [deep soul], energy: 0.55, moods: [groovy, passionate]}
