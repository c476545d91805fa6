/** What the panels and dialogs of a learner's page share. */
import type { StudentDetails } from '@contract/students.ts';
import { Plus } from 'lucide-react';

export interface PanelProps {
  student: StudentDetails;
}

export interface DialogProps extends PanelProps {
  onClose: () => void;
}

/** The look of the button at the head of a panel. */
export const ADD = { size: 'small', variant: 'outlined', startIcon: <Plus size={16} /> } as const;
