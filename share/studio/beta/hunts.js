// Questions to start from. worldpipe-hunts(7) explains most of them.

/** @type {{ title: string, where: string, show: string }[]} */
export const HUNTS = [
    {
        title: 'A desert start beside a mountain',
        where: 'spawn_at_origin &&\nbiome(0,0) == "desert" &&\npeak(-64,-64,63,63) > 110',
        show: 'peak(-64,-64,63,63)',
    },
    {
        title: 'A slime chunk under the spawn',
        where: 'spawn_at_origin &&\nslime(-1,-1) && slime(0,-1) &&\nslime(-1,0) && slime(0,0)',
        show: 'biome(0,0)',
    },
    {
        title: 'An island start',
        where: [
            'spawn_at_origin',
            'peak(-48,-48,48,-48) < 63',
            'peak(-48,48,48,48) < 63',
            'peak(-48,-48,-48,48) < 63',
            'peak(48,-48,48,48) < 63',
            'blocks("log", -48,-48,48,48) > 0',
        ].join(' &&\n'),
        show: 'biome(0,0)',
    },
    {
        title: 'A double dungeon by the spawn',
        where: 'spawn_at_origin &&\nspawners_within(16, -32,-32,31,31) > 0',
        show: 'dungeons(-32,-32,31,31)',
    },
    {
        title: 'A golden apple in reach',
        where: 'spawn_at_origin &&\nloot("golden-apple", -32,-32,31,31) > 0',
        show: 'biome(0,0)',
    },
    {
        title: 'The tallest peaks',
        where: 'peak(-32,-32,31,31) > 120',
        show: 'peak(-32,-32,31,31)',
    },
];
