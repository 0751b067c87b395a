import { defineStrings } from '../../core/text/strings.ts';

export const t = defineStrings(
  {
    back: 'Back',
    cancel: 'Cancel',
    close: 'Close',
    locked: 'Locked',
    failed: 'Something went flat',
    failedAdvice: 'This screen could not be shown. Your settings are safe.',
    restart: 'Restart',
    leaveTitle: 'Leave the game?',
    leave: 'Leave',
    stay: 'Stay',
    backAgain: 'Go back once more to leave the game.',
  },
  {
    back: 'Zurück',
    cancel: 'Abbrechen',
    close: 'Schließen',
    locked: 'Gesperrt',
    failed: 'Da ist die Luft raus',
    failedAdvice: 'Diese Ansicht konnte nicht geöffnet werden. Deine Einstellungen bleiben erhalten.',
    restart: 'Neu starten',
    leaveTitle: 'Spiel verlassen?',
    leave: 'Verlassen',
    stay: 'Bleiben',
    backAgain: 'Geh noch einmal zurück, um das Spiel zu verlassen.',
  },
);
