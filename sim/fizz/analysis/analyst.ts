import type { Analyst } from '../../core/analyst.ts';
import type { FizzState } from '../state.ts';
import { dangers } from './dangers.ts';
import { explain } from './explain.ts';
import { exportScenario } from './export.ts';

export const fizzAnalyst: Analyst<FizzState> = { explain, dangers, exportScenario };
