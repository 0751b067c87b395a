#!/usr/bin/env node
import '../runs/register-tsx.js';

await import('./main.ts');
