import type { Absence } from '@contract/today.ts';
import { Link as Anchor } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { PhoneLinks } from './ContactButtons.tsx';
import { Line, Row } from './page.tsx';

interface FamilyLineProps {
  learner: Pick<Absence, 'learnerId' | 'name' | 'accountName' | 'phone'>;
  badge?: ReactNode;
  children?: ReactNode;
}

/** A learner, with the ways to reach their family at once. */
export function FamilyLine({
  learner: { learnerId, name, accountName, phone },
  badge,
  children,
}: FamilyLineProps): ReactElement {
  return (
    <Line>
      <Row sx={{ rowGap: 0 }}>
        <Anchor component={Link} to={`/students/${learnerId}`} sx={{ py: 0.25, fontWeight: 600 }}>
          {name}
        </Anchor>
        {badge}
      </Row>
      <Row sx={{ rowGap: 0 }}>
        {accountName !== name && accountName}
        <PhoneLinks name={accountName} phone={phone} />
      </Row>
      {children}
    </Line>
  );
}
