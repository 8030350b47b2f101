blues: {aliases: [the blues], more: [bluesy, bluesier], near: [blues rock, soul, rhythm and blues], energy: 0.48, moods: [raw, melancholic], about: Hard luck told over twelve bars and bent notes.}
delta blues: {label: Delta blues, parents: [country blues], near: [hill country blues, chicago blues], energy: 0.38, moods: [raw, lonely], faded: 1950, living: yes}
country blues: {aliases: [acoustic blues, folk blues], parents: [blues], near: [folk, piedmont blues], energy: 0.36, moods: [raw], faded: 1950, living: yes}
piedmont blues: {label: Piedmont blues, parents: [country blues], near: [ragtime, old-time], energy: 0.42, moods: [warm], faded: 1950, living: yes}
hill country blues: {parents: [blues], near: [delta blues, punk blues], energy: 0.58, moods: [hypnotic]}
electric blues: {parents: [blues], near: [chicago blues, blues rock], energy: 0.58, moods: [raw]}
chicago blues: {label: Chicago blues, parents: [electric blues], near: [delta blues, texas blues], energy: 0.6, moods: [raw, confident]}
texas blues: {label: Texas blues, parents: [blues], near: [blues rock, electric blues], energy: 0.65, moods: [groovy]}
british blues: {label: British blues, parents: [blues], near: [blues rock, british invasion], energy: 0.62, moods: [raw]}
swamp blues: {parents: [blues], near: [swamp rock, zydeco], energy: 0.48, moods: [groovy]}
soul blues: {parents: [blues], near: [southern soul, electric blues], energy: 0.48, moods: [passionate]}
jump blues: {parents: [blues], near: [swing, rhythm and blues], energy: 0.75, moods: [playful], began: 1938, faded: 1958, living: yes}
piano blues: {parents: [blues], near: [boogie-woogie, stride], energy: 0.45, moods: [mellow]}
boogie-woogie: {parents: [blues], near: [piano blues, rock and roll], energy: 0.74, moods: [playful]}
classic female blues: {aliases: [vaudeville blues], parents: [blues], near: [vocal jazz, dixieland], energy: 0.36, moods: [passionate], began: 1920, faded: 1940}
gospel blues: {parents: [blues], near: [gospel, delta blues], energy: 0.42, moods: [spiritual]}
contemporary blues: {aliases: [modern blues], parents: [blues], near: [blues rock, soul blues], energy: 0.55, moods: [passionate]}
jug band: {parents: [folk], near: [country blues, skiffle], energy: 0.58, moods: [playful]}
