import type { TutorRate } from '@contract/tutor-pay.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useClassTypes } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { classTypeName } from '../i18n/names.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { AmountInput, useMoney } from '../ui/money.tsx';
import { Detail, Facts, Panel } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { t } from './texts.ts';

/** By class type's id. */
type Hourly = Record<string, number | null>;
const USUAL = 'usual';

function RatesDialog({
  tutorId,
  rates,
  onClose,
}: {
  tutorId: string;
  rates: TutorRate[];
  onClose: () => void;
}): ReactElement {
  const stored: Hourly = Object.fromEntries(rates.map(({ classTypeId, hourly }) => [classTypeId ?? USUAL, hourly]));
  const types = (useClassTypes().data ?? []).filter(({ id, isActive }) => isActive || id in stored);

  function save(values: Hourly): Promise<unknown> {
    const given = Object.entries(values).flatMap(([key, hourly]) =>
      typeof hourly === 'number' ? { classTypeId: key === USUAL ? null : key, hourly } : [],
    );
    return call(api.PUT('/api/admin/tutors/{id}/rates', { ...byId(tutorId), body: { rates: given } }));
  }

  return (
    <DialogForm title={t.rates} confirmLabel={common.save} defaultValues={stored} submit={save} onClose={onClose}>
      <AmountInput source={USUAL} label={t.usual} helperText={t.ratesHint} />
      {types.map(({ id, name }) => (
        <AmountInput key={id} source={id} label={classTypeName(name)} />
      ))}
    </DialogForm>
  );
}

export function RatesPanel({ tutorId }: { tutorId: string }): ReactElement {
  const [money, { data: types = [] }] = [useMoney(), useClassTypes()];
  const query = useQuery({
    queryKey: ['rates', tutorId],
    queryFn: async () => (await call(api.GET('/api/admin/tutors/{id}/rates', byId(tutorId)))).rates,
  });
  const nameOf = ({ classTypeId }: TutorRate): string =>
    classTypeName(types.find(({ id }) => id === classTypeId)?.name ?? t.usual);
  const edit = query.data && (
    <DialogButton
      size="small"
      variant="outlined"
      dialog={(close) => <RatesDialog tutorId={tutorId} rates={query.data} onClose={close} />}
    >
      {t.setRates}
    </DialogButton>
  );
  return (
    <Panel title={t.rates} actions={edit}>
      <Loaded query={query} failure={t.loadFailed}>
        {(rates) =>
          rates.length > 0 ? (
            <Facts facts={Object.fromEntries(rates.map((rate) => [nameOf(rate), money(rate.hourly)]))} />
          ) : (
            <Detail parts={[t.noRates]} />
          )
        }
      </Loaded>
    </Panel>
  );
}
