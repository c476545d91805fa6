import type { LookalikesQuery } from '@contract/desk.ts';
import type { Student } from '@contract/students.ts';
import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { api, call } from '../api/client.ts';
import { useIsSubmitting } from '../ui/ActionForm.tsx';
import { WIDE } from '../ui/fields.tsx';
import { Detail, Row } from '../ui/page.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { t } from './texts.ts';

/** Someone whom the school knows already or, with `isParent`, the parent of a child that it does not. */
export interface Known {
  student: Student;
  isParent?: boolean;
}

/** The families that resemble what is being typed into the form around it. */
export function Lookalikes({ onChoose }: { onChoose: (known: Known) => void }): ReactElement | null {
  const typed = useWatch<LookalikesQuery>();
  const query = {
    name: useDebounced(typed.name ?? ''),
    childName: useDebounced(typed.childName ?? ''),
    phone: useDebounced(typed.phone ?? ''),
    email: useDebounced(typed.email ?? ''),
  };
  const { data, isError } = useQuery({
    queryKey: ['students', 'lookalikes', query],
    queryFn: () => call(api.GET('/api/admin/walk-ins/lookalikes', { params: { query } })),
    enabled: !useIsSubmitting(),
    placeholderData: keepPreviousData,
  });
  const learners = data?.items ?? [];
  if (learners.length === 0 && !isError) return null;
  return (
    <Alert severity="warning" sx={WIDE}>
      <AlertTitle>{isError ? t.lookalikesFailed : t.lookalikes}</AlertTitle>
      {learners
        .filter(({ isHolder }) => isHolder)
        .map((holder) => (
          <Box key={holder.id} role="group" aria-label={holder.name} sx={{ mt: 1 }}>
            <Detail parts={[holder.phone, holder.email]} />
            <Row sx={{ gap: 0.5 }}>
              {learners
                .filter(({ userId }) => userId === holder.userId)
                .map((student) => (
                  <Button key={student.id} size="small" variant="outlined" onClick={() => onChoose({ student })}>
                    {student.name}
                  </Button>
                ))}
              <Button size="small" onClick={() => onChoose({ student: holder, isParent: true })}>
                {t.anotherChild}
              </Button>
            </Row>
          </Box>
        ))}
    </Alert>
  );
}
