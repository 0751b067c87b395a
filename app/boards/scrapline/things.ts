import type { Point } from '../../../sim/core/game.ts';
import type { ScraplineConfig } from '../../../sim/scrapline/config.ts';
import type { ScraplineFrame, SourceFrame } from '../../../sim/scrapline/frame-types.ts';
import type { Area, Thing } from '../core/board.ts';

export function areaAt([x, y]: Point, side = 1): Area {
  return { x, y, width: side, height: side };
}

export function things(_config: ScraplineConfig, { rigs, ghosts, sides, nodes, scrap }: ScraplineFrame): Thing[] {
  const sources = (list: readonly SourceFrame[], field: string, noun: string, group: string): Thing[] =>
    list.map(({ x, y }) => ({
      field: `${field}[${x},${y}]`,
      label: `${noun} (${x},${y})`,
      group,
      area: areaAt([x, y]),
    }));
  return [
    ...sides.map(({ hq }, seat): Thing => ({
      field: `sides[${seat}]`,
      label: `Seat ${seat}`,
      group: 'HQs',
      seat,
      area: areaAt([hq.x, hq.y], 2),
      collides: 'fixed',
    })),
    ...[...rigs, ...ghosts].map((rig): Thing => ({
      field: `rigs[${rig.seat},${rig.id}]`,
      label: `Rig ${rig.id}: ${rig.design}`,
      group: `Seat ${rig.seat}'s rigs`,
      area: areaAt([rig.x, rig.y]),
      collides: 'hp' in rig ? 'moving' : 'fixed',
    })),
    ...sources(nodes, 'nodes', 'Node', 'Nodes').map((node): Thing => ({ ...node, collides: 'fixed' })),
    ...sources(scrap, 'scrap', 'Scrap', 'Scrap'),
  ];
}
