import type { Answers, Question, Reply } from './questions.ts';
import QuestionWorker from './questions.worker.ts?worker';

/**
 * Keeps the reply to whatever `describe` currently asks, for as long as the calling component lives. Each question has
 * a worker of its own, because ending the worker is the only way to stop a search that is no longer wanted.
 */
export function asking<Q extends Question>(describe: () => Q | null): Reply<Answers[Q['about']]> {
  type Value = Answers[Q['about']];
  const question = $derived(describe());
  let answered = $state.raw<Reply<Value> & { readonly question: Q }>();
  const reply = $derived(answered?.question === question ? answered : undefined);

  $effect(() => {
    const asked = question;
    if (asked === null) return;
    const worker = new QuestionWorker();
    const finish = (given: Reply<Value>): void => {
      answered = { ...given, question: asked };
      worker.terminate();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<Value>>) => finish(data);
    worker.onerror = () =>
      finish({ problem: 'the analysis could not be loaded. Check that the lab is running, and reload.' });
    worker.postMessage(asked);
    return () => worker.terminate();
  });

  return {
    get value() {
      return reply?.value;
    },
    get problem() {
      return reply?.problem;
    },
  };
}
