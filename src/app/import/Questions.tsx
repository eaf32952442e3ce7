import type { ReactElement } from "react";
import type { Answer, Question } from "../../exchange/guests/update.ts";
import type { Particulars } from "../../plan/people.ts";
import { Button } from "../ui/Button.tsx";
import { Fold } from "./Fold.tsx";

const ANSWERS: Record<Answer, string> = { same: "Same person", different: "Someone else" };

interface QuestionsProps {
  questions: Question[];
  answers: Record<string, Answer>;
  onChange(answers: Record<string, Answer>): void;
}

function Side({ place, who }: { place: string; who: Particulars }): ReactElement {
  return (
    <p>
      <strong>{who.name}</strong>
      <span className="soft">{[place, who.party, who.email, who.tags?.company].filter(Boolean).join(" · ")}</span>
    </p>
  );
}

export function Questions({ questions, answers, onChange }: QuestionsProps): ReactElement {
  const choices = Object.entries(ANSWERS) as [Answer, string][];
  const open = questions.filter(({ guest }) => !Object.hasOwn(answers, guest.id));
  const answerRest = (answer: Answer): void =>
    onChange({ ...answers, ...Object.fromEntries(open.map(({ guest }) => [guest.id, answer])) });
  const lead = questions.length > 2 && (
    <div className="row">
      <span className="soft">For all that are left:</span>
      {choices.map(([answer, words]) => (
        <Button key={answer} onClick={() => answerRest(answer)}>
          {words}
        </Button>
      ))}
    </div>
  );
  return (
    <Fold title="Is this the same person?" entries={questions} lead={lead} open>
      {({ guest, entry, doubt }) => (
        <fieldset className="import-question" aria-label={`${guest.name} and ${entry.said.name}`}>
          <Side place="In the plan" who={guest} />
          <Side place={`Row ${entry.row}`} who={entry.said} />
          <p className="soft">{doubt}</p>
          <div className="row">
            {choices.map(([answer, words]) => (
              <label key={answer} className="check">
                <input
                  type="radio"
                  name={guest.id}
                  checked={answers[guest.id] === answer}
                  onChange={() => onChange({ ...answers, [guest.id]: answer })}
                />
                {words}
              </label>
            ))}
          </div>
        </fieldset>
      )}
    </Fold>
  );
}
