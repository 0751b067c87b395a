import { messageOf } from '../../../sim/core/errors.ts';
import { answer, type Question } from './questions.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  answer(data).then(
    (value) => postMessage({ value }),
    (error: unknown) => postMessage({ problem: messageOf(error) }),
  );
});
