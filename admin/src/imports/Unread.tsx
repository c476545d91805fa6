import type { Encoding } from '@contract/spreadsheets.ts';
import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { explain, isRefusal } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { Candidates } from './Candidates.tsx';
import { t } from './texts.ts';
import { refusalIn } from './useImport.ts';

interface UnreadProps {
  name: string;
  error: unknown;
  onChoose: (choice: { sheet: string } | { encoding: Encoding }) => void;
  onRetry: () => void;
}

/** Why a file was not read, or the question that must be answered first. */
export function Unread({ name, error, onChoose, onRetry }: UnreadProps): ReactElement {
  const { code, candidates } = refusalIn(error);
  if (candidates) {
    const isSheet = code === 'sheet_uncertain';
    return (
      <Candidates
        question={isSheet ? t.whichSheet(name) : t.whichEncoding(name)}
        candidates={candidates}
        onChoose={(value) => onChoose(isSheet ? { sheet: value } : { encoding: value as Encoding })}
      />
    );
  }
  const retry = (
    <Button color="inherit" onClick={onRetry}>
      {common.tryAgain}
    </Button>
  );
  return (
    <Alert severity="error" action={isRefusal(error) ? undefined : retry}>
      <AlertTitle>{name}</AlertTitle>
      {explain(error, t.noAnswer)}
    </Alert>
  );
}
