import { LIMITS } from '@contract/limits.ts';
import { Box, Button, Typography } from '@mui/material';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { COLORS } from '../ui/tokens.ts';
import { t } from './texts.ts';

export function FileDrop({
  onFile,
  mostRows = LIMITS.importRows,
}: {
  onFile: (file: File) => void;
  mostRows?: number;
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const take = (files: FileList | null): void => {
    if (files?.[0]) onFile(files[0]);
  };

  return (
    <Box
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        take(event.dataTransfer.files);
      }}
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1.25,
        px: 2,
        py: 4,
        textAlign: 'center',
        borderRadius: 2,
        border: `2px dashed ${isOver ? COLORS.brand : COLORS.line}`,
        backgroundColor: isOver ? COLORS.brandWash : COLORS.paper,
      }}
    >
      <FileUp size={28} color={COLORS.brand} aria-hidden />
      <Typography sx={{ fontWeight: 600 }}>{t.drop}</Typography>
      <Button variant="contained" onClick={() => input.current?.click()}>
        {t.choose}
      </Button>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {t.limits(LIMITS.importBytes / 2 ** 20, mostRows.toLocaleString('en'))}
      </Typography>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={t.spreadsheet}
        accept=".xlsx,.csv,.tsv,.txt"
        onChange={({ target }) => {
          take(target.files);
          // Or choosing the same file again, once it is corrected, would do nothing.
          target.value = '';
        }}
      />
    </Box>
  );
}
