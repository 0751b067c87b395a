// The import table of docs/architecture.md. Tests may import anything.
const tests = '\\.(test|testkit)\\.ts$';
const packages = (...names) => `node_modules/(@types/)?(${names.join('|')})/`;

/** Code under `from` may import nothing but `allowed`. */
const only = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: tests },
  to: { pathNot: allowed },
});

const never = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: tests }, to });

/** Only a folder's registry, its index.ts, names the games; `shared` lists the subfolders that are not games. */
const gamesStandApart = (folder, shared) => [
  never(`${folder}: no game imports another`, `^${folder}/([^/]+)/`, {
    path: `^${folder}/[^/]+/`,
    pathNot: `^${folder}/(${['$1', ...shared].join('|')})/`,
  }),
];

export default {
  forbidden: [
    only('sim is pure', '^sim/(?!blockbuster/)', ['^sim/', packages('seedrandom', 'zod')]),
    only('only Blockbuster has physics', '^sim/blockbuster/', [
      '^sim/',
      packages('zod', '@dimforge/rapier3d-deterministic-compat'),
    ]),
    only('bots are pure', '^bots/', ['^(sim|bots)/']),
    only('app imports', '^app/', ['^(sim|bots|app|server/protocol)/', 'node_modules/', '^\\$']),
    never('art imports no screen or renderer', '^app/art/', { path: '^(app/(boards|src)|server)/' }),
    never('renderers import no screen', '^app/boards/', { path: '^(app/src|server)/' }),
    never('server imports', '^server/', { path: '^(app|lab)/' }),
    never('the protocol runs in a browser', '^server/protocol/', {
      pathNot: ['^(sim|server/protocol)/', packages('zod', '@noble/hashes')],
    }),
    never('lab imports', '^lab/(?!cli/)', { path: '^(app|server)/', pathNot: '^(app/(art|boards)|server/rules)/' }),
    never('the command imports no screen', '^lab/cli/', { path: '^app/src/' }),
    never('shared lab code names no game', '^lab/(?!games/)', {
      path: '^(sim|bots|app/art|app/boards|lab/games)/(?!core/)[^/]+/',
    }),
    ...gamesStandApart('sim', ['core']),
    ...gamesStandApart('bots', ['core']),
    ...gamesStandApart('app/art', ['core']),
    ...gamesStandApart('app/boards', ['core']),
    ...gamesStandApart('lab/games', []),
    never('app/src: no game imports another', '^app/src/(?!routes/)([^/]+)/', {
      path: '^app/src/[^/]+/',
      pathNot: '^app/src/($1|core)/',
    }),
    never('shared code names no game', '^(sim|bots|app/art|app/boards|app/src)/core/', {
      path: '^(sim|bots|app/art|app/boards)/(?!core/)[^/]+/',
    }),
    never('source imports no test code', '.', { path: tests }),
    {
      name: 'no cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.svelte-kit|^app/(android|ios)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'node', 'default'] },
  },
};
