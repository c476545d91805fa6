import type { TermFees } from '@contract/billing.ts';
import { LIMITS } from '@contract/limits.ts';
import { useQuery } from '@tanstack/react-query';
import { List } from '../ui/records.tsx';
import type { RenewalAnswer, RenewalView, TermChanges, TermView } from '@contract/terms.ts';
import { Card } from '@mui/material';
import { Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import { DateInput, TextInput, useListContext } from 'react-admin';
import { can } from '../api/auth-provider.ts';
import { api, byId, call } from '../api/client.ts';
import { useFeatures, useTerms } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { optionsFrom } from '../ui/format.ts';
import { SelectInput, TermInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Lines, LINES_CARD, PageHeader, StatCard, StatGrid } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { RenewalLine } from './RenewalLine.tsx';
import { ANSWER_NAMES, t } from './texts.ts';

const REACH_OPTIONS = [{ value: 'true', label: t.unreached }];

function TermEdit({ term: { id, name, holdUntil }, onClose }: { term: TermView; onClose: () => void }): ReactElement {
  return (
    <DialogForm<TermChanges, unknown>
      title={t.editTerm}
      confirmLabel={common.save}
      record={{ name, holdUntil: holdUntil ?? undefined }}
      submit={(_values, body) => call(api.PATCH('/api/admin/terms/{id}', { ...byId(id), body }))}
      success={t.termSaved}
      onClose={onClose}
    >
      <TextInput source="name" label={t.termName} isRequired />
      <DateInput source="holdUntil" label={t.holdUntil} helperText={t.holdUntilHint} />
    </DialogForm>
  );
}

/** Only those who have been billed for the term are in it. */
function useTermFees(termId: string | undefined): Map<string, boolean> {
  const { data } = useQuery({
    queryKey: ['term-fees', termId],
    async queryFn() {
      const fees: TermFees['items'] = [];
      for (;;) {
        const query = { termId: termId ?? '', limit: LIMITS.pageSize, offset: fees.length };
        const { items } = await call(api.GET('/api/admin/renewals/fees', { params: { query } }));
        fees.push(...items);
        if (items.length < LIMITS.pageSize) return fees;
      }
    },
    enabled: Boolean(useFeatures().hasFees && termId),
  });
  return new Map(data?.map(({ id, isPaid }) => [id, isPaid]));
}

function Board({ terms }: { terms: TermView[] }): ReactElement {
  const { termId } = useListContext().filterValues;
  const chosen = terms.find(({ id }) => id === termId);
  const total = (count: (term: TermView) => number): number =>
    (chosen ? [chosen] : terms).reduce((sum, term) => sum + count(term), 0);
  const isPaid = useTermFees(chosen?.id);
  const answered = (answer: RenewalAnswer): number => total(({ answers }) => answers[answer]);
  const edit = chosen && can('edit', 'terms') && (
    <DialogButton variant="outlined" dialog={(close) => <TermEdit term={chosen} onClose={close} />}>
      {t.editTerm}
    </DialogButton>
  );
  const empty = (
    <EmptyState icon={Repeat} title={t.none}>
      {t.noneHint}
    </EmptyState>
  );
  return (
    <>
      <PageHeader title={t.title} subtitle={t.lead} actions={edit} />
      {terms.length > 0 && (
        <>
          <StatGrid>
            <StatCard label={ANSWER_NAMES.yes} value={answered('yes')} />
            <StatCard label={ANSWER_NAMES.no} value={answered('no')} />
            <StatCard
              label={ANSWER_NAMES.silent}
              value={answered('silent')}
              hint={answered('no_seat') > 0 && t.withoutSeat(answered('no_seat'))}
            />
            <StatCard label={t.unreached} value={total(({ unreached }) => unreached)} hint={t.staysHeld} />
          </StatGrid>
          <FilterBar searches={t.searches}>
            <TermInput source="termId" empty={common.all} />
            <SelectInput source="answer" label={t.answer} empty={common.all} options={optionsFrom(ANSWER_NAMES)} />
            <SelectInput source="isUnreached" label={t.reach} empty={common.all} options={REACH_OPTIONS} />
          </FilterBar>
        </>
      )}
      <Card sx={LINES_CARD}>
        <ListResults<RenewalView> failure={t.loadFailed} empty={empty}>
          {(renewals) => (
            <Lines>
              {renewals.map((renewal) => (
                <RenewalLine key={renewal.id} renewal={renewal} isPaid={isPaid.get(renewal.id)} />
              ))}
            </Lines>
          )}
        </ListResults>
      </Card>
    </>
  );
}

export default function RenewalsPage(): ReactElement {
  return (
    <Loaded query={useTerms()} failure={t.loadFailed}>
      {(terms) => (
        <List resource="renewals" perPage={50} filterDefaultValues={terms[0] && { termId: terms[0].id }}>
          <Board terms={terms} />
        </List>
      )}
    </Loaded>
  );
}
